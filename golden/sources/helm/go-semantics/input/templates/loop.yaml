{{- $first := true }}
{{- range .Values.zones }}
{{- if not $first }}
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: {{ . }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: cart
{{- end }}
{{- $first = false }}
{{- end }}
