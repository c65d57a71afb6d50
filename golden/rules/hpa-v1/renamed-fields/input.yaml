apiVersion: extensions/v1beta1
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  scaleRef:
    kind: Deployment
    name: web
    subresource: scale
  maxReplicas: 5
  cpuUtilization:
    targetPercentage: 70
