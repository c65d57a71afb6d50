resources: [ledger.yaml]
labels:
  - pairs: {stage: none}
    includeTemplates: true
