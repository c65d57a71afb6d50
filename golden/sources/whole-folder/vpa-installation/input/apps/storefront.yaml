apiVersion: autoscaling.k8s.io/v1beta2
kind: VerticalPodAutoscaler
metadata:
  name: storefront
spec:
  targetRef:
    apiVersion: extensions/v1beta1
    kind: Deployment
    name: storefront
  updatePolicy:
    updateMode: "Off"  # until the sale is over
