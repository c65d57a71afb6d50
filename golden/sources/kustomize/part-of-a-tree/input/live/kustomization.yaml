resources: [../base]
patches:
  - target: {group: extensions, kind: Ingress}
    path: service.yaml
