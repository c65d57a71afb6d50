resources: [ledger.yaml]
