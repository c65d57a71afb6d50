resources: [budget.yaml]
