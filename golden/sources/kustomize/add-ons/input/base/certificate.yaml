apiVersion: cert-manager.io/v1alpha2
kind: Certificate
metadata:
  name: ledger
spec:
  secretName: ledger-tls
  dnsNames: [ledger.example.org]
  keyAlgorithm: rsa
  keySize: 2048
  issuerRef: {name: internal}
