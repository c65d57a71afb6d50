apiVersion: {{ printf "%s/%s" "policy" "v1beta1" }}
kind: PodDisruptionBudget
metadata:
  name: six
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
