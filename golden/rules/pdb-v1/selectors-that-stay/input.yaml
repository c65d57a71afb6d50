apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: labels
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: expressions
spec:
  maxUnavailable: 10%
  selector:
    matchLabels: {}
    matchExpressions:
      - {key: app, operator: Exists}
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: none
spec:
  minAvailable: 1
