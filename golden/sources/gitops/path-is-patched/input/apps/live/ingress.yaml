apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: ledger
spec:
  backend:
    serviceName: ledger
    servicePort: 80
