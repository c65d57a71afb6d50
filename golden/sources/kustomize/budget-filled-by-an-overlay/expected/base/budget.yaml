apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ledger
spec:
  maxUnavailable: 1
