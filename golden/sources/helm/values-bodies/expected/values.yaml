metrics:
  # Scale out well before the pods are busy.
  - type: Resource
    resource:
      name: cpu
      target:
        type: Utilization
        averageUtilization: 60
  - type: Pods
    pods:
      metric:
        name: orders_per_second
      target:
        type: AverageValue
        averageValue: 20

extraPaths:
  - path: /status
    pathType: ImplementationSpecific
    backend:
      service:
        name: status
        port:
          number: 8081

extraObjects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: extra
    spec:
      minAvailable: 1
      selector:
        matchLabels: {app: web}
