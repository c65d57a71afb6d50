apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata:
  name: storefront
spec:
  targetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: storefront
  updatePolicy:
    updateMode: "Off"  # until the sale is over
