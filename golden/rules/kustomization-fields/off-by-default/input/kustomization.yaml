resources: [account.yaml]
commonLabels: {app: ledger}
