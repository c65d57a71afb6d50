apiVersion: autoscaling/v2beta1
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  scaleTargetRef:
    apiVersion: extensions/v1beta1
    kind: Deployment
    name: web
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        targetAverageUtilization: 70  # of the request
    - type: Resource
      resource: {name: memory, targetAverageValue: 512Mi}
    - type: Pods
      pods:
        metricName: requests_per_second
        selector:
          matchLabels:
            verb: GET
        targetAverageValue: "100"
    - type: Object
      object:
        target:
          apiVersion: extensions/v1beta1
          kind: Ingress
          name: web
        metricName: hits
        targetValue: 10k
    - type: External
      external:
        metricName: queue_depth
        metricSelector:
          matchLabels:
            queue: orders
        targetValue: 30
    - type: External
      external:
        metricName: backlog
        targetAverageValue: 500m
