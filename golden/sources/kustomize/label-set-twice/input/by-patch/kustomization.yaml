resources: [../base]
patches:
  - path: stage.yaml
