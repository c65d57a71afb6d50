resources: [budgets.yaml]
patches:
  - target: {name: gateway}
    patch: |-
      - {op: add, path: /spec/selector/matchLabels/app, value: gateway}
