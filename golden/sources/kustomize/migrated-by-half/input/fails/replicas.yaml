apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: ledger
spec:
  replicas: 3
