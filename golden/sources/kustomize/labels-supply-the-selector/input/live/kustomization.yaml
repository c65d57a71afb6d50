resources: [../base, budget.yaml]
commonLabels: {app: ledger}
