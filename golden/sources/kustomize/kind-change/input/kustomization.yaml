resources: [objects.yaml]
patches:
  - target: {kind: Deployment, name: agent}
    options: {allowKindChange: true}
    patch: |
      kind: DaemonSet
      metadata: {name: agent}
