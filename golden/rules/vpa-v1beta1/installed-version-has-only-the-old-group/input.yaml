apiVersion: poc.autoscaling.k8s.io/v1alpha1
kind: VerticalPodAutoscaler
metadata:
  name: web
spec:
  selector:
    matchLabels:
      app: web
