apiVersion: autoscaling/v2beta1
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  scaleTargetRef:
    apiVersion: apps/v1beta2
    kind: Deployment
    name: web
  maxReplicas: 4
  metrics:
{{ toYaml .Values.metrics | indent 4 }}
