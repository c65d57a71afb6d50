resources:
  limits: {memory: 2Gi}
cache: true
