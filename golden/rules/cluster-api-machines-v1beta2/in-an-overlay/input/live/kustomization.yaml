resources: [../base]
patches:
  - path: workers.yaml
