apiVersion: networking.istio.io/v1alpha3
kind: Gateway
metadata:
  name: public
spec:
  servers:
    - hosts: [shop.example.com]
      port: {name: http, number: 80, protocol: HTTP}
---
apiVersion: networking.istio.io/v1beta1
kind: DestinationRule
metadata:
  name: shop
spec:
  host: shop
