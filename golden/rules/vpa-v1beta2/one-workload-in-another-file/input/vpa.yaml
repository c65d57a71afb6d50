apiVersion: autoscaling.k8s.io/v1beta1
kind: VerticalPodAutoscaler
metadata:
  name: web
  namespace: shop
spec:
  # Sized for the shop.
  selector:
    matchLabels:
      app: web
  updatePolicy:
    updateMode: Auto
