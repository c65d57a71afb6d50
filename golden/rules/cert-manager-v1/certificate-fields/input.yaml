apiVersion: cert-manager.io/v1alpha2
kind: Certificate
metadata:
  name: shop
spec:
  secretName: shop-tls
  # As the auditors want it.
  organization:
    - Example Ltd
  keyAlgorithm: ecdsa  # shorter handshakes
  keySize: 384
  keyEncoding: pkcs8
  dnsNames: [shop.example.com]
  uriSANs:
    - spiffe://example.com/shop
  emailSANs: [ops@example.com]
  issuerRef:
    name: internal-ca
---
apiVersion: cert-manager.io/v1alpha3
kind: Certificate
metadata:
  name: pinned
spec:
  secretName: pinned-tls
  commonName: pinned.example.com
  keyAlgorithm: "rsa"
  privateKey:
    rotationPolicy: Never
  issuerRef:
    name: internal-ca
---
apiVersion: cert-manager.io/v1alpha3
kind: CertificateRequest
metadata:
  name: shop-1
spec:
  csr: Q1NS
  issuerRef:
    name: internal-ca
