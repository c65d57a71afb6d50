resources: [../base]
patches:
  - target: {name: ledger}
    patch: |-
      - {op: add, path: /spec/selector/matchLabels/app, value: ledger}
