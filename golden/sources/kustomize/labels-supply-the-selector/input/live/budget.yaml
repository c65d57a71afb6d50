apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: ledger
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {}
