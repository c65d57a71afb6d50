{{- if .Values.on }}
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: seven
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
