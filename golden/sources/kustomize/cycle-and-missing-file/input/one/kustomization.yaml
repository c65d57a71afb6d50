resources: [../two, ledger.yaml, secret.yaml]
