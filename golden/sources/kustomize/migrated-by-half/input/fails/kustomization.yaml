resources: [../base]
patches:
  - path: replicas.yaml
