resources: [workloads.yaml]
patches:
  - target:
      group: apps
      kind: Deployment
      name: archive|ledger
    patch: |-
      - {op: add, path: /spec/replicas, value: 0}
