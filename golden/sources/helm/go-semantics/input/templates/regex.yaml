apiVersion: {{ if regexMatch "^[[:lower:]]+-" .Values.track }}policy/v1beta1{{ else }}policy/v1{{ end }}
kind: PodDisruptionBudget
metadata:
  name: regex
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: cart
