apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: coupons.shop.example.com
spec:
  group: shop.example.com
  version: v1
  scope: Namespaced
  names:
    kind: Coupon
    plural: coupons
