resources: [ledger.yaml, agent.yaml]
