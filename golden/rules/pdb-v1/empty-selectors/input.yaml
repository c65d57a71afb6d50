apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: empty
spec:
  minAvailable: 1
  selector: {}
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: commented-out
spec:
  selector:
    matchLabels:
      # app: web
  minAvailable: 1
