metrics:
  - type: Resource
    resource:
      name: memory
      targetAverageValue: 1Gi
