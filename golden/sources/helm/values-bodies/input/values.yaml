metrics:
  # Scale out well before the pods are busy.
  - type: Resource
    resource:
      name: cpu
      targetAverageUtilization: 60
  - type: Pods
    pods:
      metricName: orders_per_second
      targetAverageValue: 20

extraPaths:
  - path: /status
    backend:
      serviceName: status
      servicePort: 8081

extraObjects:
  - apiVersion: policy/v1beta1
    kind: PodDisruptionBudget
    metadata:
      name: extra
    spec:
      minAvailable: 1
      selector:
        matchLabels: {app: web}
