patches:
  - target: {name: ledger}
    patch: |
      kind: Any
      metadata:
        name: any
        finalizers: [example.com/backup]
  - target:
      kind: Deployment
      name: ledger
    patch: |-
      # Keeps the object as it was built under its old API.
      - op: replace
        path: /metadata/finalizers
        value: ["example.com/backup"]
resources: [objects.yaml]
