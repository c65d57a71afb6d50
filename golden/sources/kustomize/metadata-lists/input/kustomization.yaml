resources: [objects.yaml]
patches:
  - target: {name: ledger}
    patch: |
      kind: Any
      metadata:
        name: any
        finalizers: [example.com/backup]
