apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
  labels:
    stage: test
spec:
  selector:
    matchLabels:
      stage: test
