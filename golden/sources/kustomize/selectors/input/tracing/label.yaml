apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: ledger
spec:
  template:
    metadata:
      labels:
        traced: "yes"
