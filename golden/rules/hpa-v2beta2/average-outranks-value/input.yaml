apiVersion: autoscaling/v2beta1
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  maxReplicas: 5
  metrics:
    - type: Object
      object:
        target: {apiVersion: v1, kind: Service, name: web}
        metricName: connections
        targetValue: 1
        averageValue: 200
