apiVersion: autoscaling.k8s.io/v1beta2
kind: VerticalPodAutoscaler
metadata:
  name: web
spec:
  targetRef: {apiVersion: extensions/v1beta1, kind: Deployment, name: web}
