apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: ledger
spec:
  secretName: ledger-tls
  dnsNames: [ledger.example.org]
  privateKey:
    algorithm: RSA
    size: 2048
  issuerRef: {name: internal}
