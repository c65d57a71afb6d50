resources: [account.yaml]
labels:
  - pairs: {app: ledger}
