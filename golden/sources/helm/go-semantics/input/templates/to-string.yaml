apiVersion: {{ if toString .Values.legacy }}policy/v1beta1{{ else }}policy/v1{{ end }}
kind: PodDisruptionBudget
metadata:
  name: to-string
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: cart
