apiVersion: cert-manager.io/v1alpha2
kind: Certificate
metadata:
  name: ledger
spec:
  keyAlgorithm: ecdsa
  keySize: 384
