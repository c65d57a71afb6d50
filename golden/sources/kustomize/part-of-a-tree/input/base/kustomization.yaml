resources: [ingress.yaml, ledger.yaml]
