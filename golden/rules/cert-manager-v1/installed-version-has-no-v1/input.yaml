apiVersion: cert-manager.io/v1alpha2
kind: Certificate
metadata:
  name: shop
spec:
  secretName: shop-tls
  dnsNames: [shop.example.com]
  keySize: 4096
  issuerRef:
    name: internal-ca
