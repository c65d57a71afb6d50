apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
spec:
  secretName: shop-tls
  subject:
    # As the auditors want it.
    organizations:
      - Example Ltd
  privateKey:
    algorithm: ECDSA  # shorter handshakes
    encoding: PKCS8
    size: 384
  dnsNames: [shop.example.com]
  uris:
    - spiffe://example.com/shop
  emailAddresses: [ops@example.com]
  issuerRef:
    name: internal-ca
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: pinned
spec:
  secretName: pinned-tls
  commonName: pinned.example.com
  privateKey:
    rotationPolicy: Never
    algorithm: "RSA"
  issuerRef:
    name: internal-ca
---
apiVersion: cert-manager.io/v1
kind: CertificateRequest
metadata:
  name: shop-1
spec:
  request: Q1NS
  issuerRef:
    name: internal-ca
