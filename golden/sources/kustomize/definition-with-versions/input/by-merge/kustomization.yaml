resources: [../base]
patches:
  - path: status.yaml
