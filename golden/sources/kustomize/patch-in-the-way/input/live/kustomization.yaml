resources: [../base]
patches:
  - target: {group: extensions, kind: Ingress}
    path: port.yaml
