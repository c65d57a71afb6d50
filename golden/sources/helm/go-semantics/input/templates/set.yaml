apiVersion: {{ .Values.budget.version }}
kind: PodDisruptionBudget
metadata:
  name: set
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: cart
