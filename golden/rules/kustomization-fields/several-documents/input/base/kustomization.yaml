resources: [accounts.yaml]
