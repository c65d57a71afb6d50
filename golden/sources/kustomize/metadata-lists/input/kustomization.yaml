patches:
  - target: {name: ledger}
    patch: |
      kind: Any
      metadata:
        name: any
        finalizers: [example.com/backup]
resources: [objects.yaml]
