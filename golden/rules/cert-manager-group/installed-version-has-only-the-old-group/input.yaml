apiVersion: certmanager.k8s.io/v1alpha1
kind: Certificate
metadata:
  name: shop
spec:
  secretName: shop-tls
  dnsNames: [shop.example.com]
  keyAlgorithm: rsa
  issuerRef:
    group: certmanager.k8s.io
    name: letsencrypt
---
apiVersion: certmanager.k8s.io/v1alpha1
kind: Issuer
metadata:
  name: letsencrypt
spec:
  acme:
    server: https://acme.example.com/directory
    privateKeySecretRef:
      name: acme-account
    http01: {}
    solvers:
      - http01:
          ingress: {class: nginx}
