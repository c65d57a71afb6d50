resources:
  - ../base
commonLabels:
  app: ledger
patches:
  - target:
      kind: PodDisruptionBudget
      name: ledger
    patch: |-
      # Keeps the object as it was built under its old API.
      - op: add
        path: /spec/selector
        value: {"matchLabels": {"app": "ledger"}}
