resources: [../base]
patches:
  - path: strategies.yaml
