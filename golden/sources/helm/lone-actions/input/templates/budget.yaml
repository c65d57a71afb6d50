apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: cart
spec:
  {{ if .Values.all -}}
  selector: {}
  {{ end -}}
  maxUnavailable: 1
