resources: [../base]
namePrefix: node-
patches:
  - path: host.yaml
