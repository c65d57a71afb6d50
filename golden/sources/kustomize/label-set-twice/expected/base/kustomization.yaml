resources: [ledger.yaml]
labels:
  - pairs: {stage: none}
    includeTemplates: true
patches:
  - target:
      kind: Deployment
      name: ledger
    patch: |-
      # Keeps the object as it was built under its old API.
      - op: add
        path: /spec/selector/matchLabels/stage
        value: none
