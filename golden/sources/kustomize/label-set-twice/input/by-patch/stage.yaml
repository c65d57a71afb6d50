apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: ledger
  labels:
    stage: test
