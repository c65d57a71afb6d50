apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70  # of the request
    - type: Resource
      resource: {name: memory, target: {type: AverageValue, averageValue: 512Mi}}
    - type: Pods
      pods:
        metric:
          name: requests_per_second
          selector:
            matchLabels:
              verb: GET
        target:
          type: AverageValue
          averageValue: "100"
    - type: Object
      object:
        describedObject:
          apiVersion: networking.k8s.io/v1
          kind: Ingress
          name: web
        metric:
          name: hits
        target:
          type: Value
          value: 10k
    - type: External
      external:
        metric:
          name: queue_depth
          selector:
            matchLabels:
              queue: orders
        target:
          type: Value
          value: 30
    - type: External
      external:
        metric:
          name: backlog
        target:
          type: AverageValue
          averageValue: 500m
