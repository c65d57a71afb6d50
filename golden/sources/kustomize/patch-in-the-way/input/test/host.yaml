apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: ledger
  annotations: {stage: test}
