apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cart
spec:
  {{ if .Values.all -}}
  {{ end -}}
  maxUnavailable: 1
