apiVersion: autoscaling/v2beta1
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  maxReplicas: 5
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
status:
  currentMetrics:
  - resource:
      currentAverageUtilization: 12
      currentAverageValue: 24m
      name: cpu
    type: Resource
  currentReplicas: 2
  desiredReplicas: 2
