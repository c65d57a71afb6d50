apiVersion: certmanager.k8s.io/v1alpha1
kind: Order
metadata:
  name: shop-1
spec:
  dnsNames: [shop.example.com]
