resources: [../base]
patches:
  - path: connect.yaml
