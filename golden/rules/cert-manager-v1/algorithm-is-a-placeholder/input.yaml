apiVersion: cert-manager.io/v1alpha2
kind: Certificate
metadata:
  name: shop
spec:
  secretName: shop-tls
  dnsNames: ["${DOMAIN}"]
  keyAlgorithm: ${ALGORITHM}
  issuerRef:
    name: internal-ca
