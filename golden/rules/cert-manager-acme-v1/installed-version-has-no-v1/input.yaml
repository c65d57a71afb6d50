apiVersion: acme.cert-manager.io/v1alpha2
kind: Order
metadata:
  name: shop-1
spec:
  csr: Q1NS
  dnsNames: [shop.example.com]
  issuerRef:
    name: letsencrypt
---
apiVersion: acme.cert-manager.io/v1alpha3
kind: Challenge
metadata:
  name: shop-1-0
spec:
  url: https://acme.example.com/challenge/1
  authzURL: https://acme.example.com/authz/1
  dnsName: shop.example.com
  type: dns-01
  token: token
  key: key
  solver:
    dns01:
      clouddns: {project: shop}
  issuerRef:
    name: letsencrypt
