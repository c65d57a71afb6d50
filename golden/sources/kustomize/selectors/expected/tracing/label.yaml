apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
spec:
  selector:
    matchLabels:
      traced: "yes"
  template:
    metadata:
      labels:
        traced: "yes"
