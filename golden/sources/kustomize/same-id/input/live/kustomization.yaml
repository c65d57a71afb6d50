resources: [../base, ledger.yaml]
