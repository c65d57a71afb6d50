# kmigrate: ignore
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: eight
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
