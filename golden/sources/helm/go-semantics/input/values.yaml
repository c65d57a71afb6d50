suffix: ""
legacy: false
track: lts-2
zones: [east, west]
budget: {version: policy/v1}
scaling:
  enabled: true
  maxReplicas: 3
  metrics:
    - type: Resource
      resource:
        name: cpu
        targetAverageUtilization: 70
