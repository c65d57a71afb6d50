apiVersion: acme.cert-manager.io/v1
kind: Order
metadata:
  name: shop-1
spec:
  request: Q1NS
  dnsNames: [shop.example.com]
  issuerRef:
    name: letsencrypt
---
apiVersion: acme.cert-manager.io/v1
kind: Challenge
metadata:
  name: shop-1-0
spec:
  url: https://acme.example.com/challenge/1
  authorizationURL: https://acme.example.com/authz/1
  dnsName: shop.example.com
  type: DNS-01
  token: token
  key: key
  solver:
    dns01:
      cloudDNS: {project: shop}
  issuerRef:
    name: letsencrypt
