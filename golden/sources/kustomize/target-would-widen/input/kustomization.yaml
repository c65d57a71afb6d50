resources: [workloads.yaml]
patches:
  - target:
      group: extensions
      kind: Deployment
    patch: |-
      - {op: add, path: /spec/replicas, value: 0}
