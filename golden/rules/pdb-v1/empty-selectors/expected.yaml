apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: empty
spec:
  minAvailable: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: commented-out
spec:
  # app: web
  minAvailable: 1
