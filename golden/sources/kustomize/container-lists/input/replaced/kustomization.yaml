resources: [../base]
patches:
  - path: container.yaml
