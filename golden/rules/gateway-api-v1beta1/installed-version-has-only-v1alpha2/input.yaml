apiVersion: gateway.networking.k8s.io/v1alpha2
kind: HTTPRoute
metadata:
  name: shop
spec:
  parentRefs: [{name: public}]
