apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
spec:
  replicas: 2
