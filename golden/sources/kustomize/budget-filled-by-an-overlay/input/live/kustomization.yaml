resources:
  - ../base
commonLabels:
  app: ledger
