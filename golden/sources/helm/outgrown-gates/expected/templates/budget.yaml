{{- if not .Values.alpha -}}
{{- $name := "cart" -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cart
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: cart
{{- end }}
