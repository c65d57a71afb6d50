apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata:
  name: web
  namespace: shop
spec:
  # Sized for the shop.
  targetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: storefront
  updatePolicy:
    updateMode: Auto
