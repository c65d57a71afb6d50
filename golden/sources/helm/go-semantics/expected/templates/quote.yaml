apiVersion: {{ if .Values.suffix | quote }}policy/v1{{ else }}policy/v1{{ end }}
kind: PodDisruptionBudget
metadata:
  name: quote
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: cart
