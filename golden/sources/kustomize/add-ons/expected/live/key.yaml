apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: ledger
spec:
  privateKey:
    algorithm: ECDSA
    size: 384
