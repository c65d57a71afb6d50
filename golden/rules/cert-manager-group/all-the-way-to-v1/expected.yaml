apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
spec:
  secretName: shop-tls
  dnsNames: [shop.example.com]
  privateKey:
    algorithm: RSA
  issuerRef:
    group: cert-manager.io
    name: letsencrypt
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: letsencrypt
spec:
  acme:
    server: https://acme.example.com/directory
    privateKeySecretRef:
      name: acme-account
    solvers:
      - http01:
          ingress: {class: nginx}
