apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: ledger
spec:
  backend:
    serviceName: ledger
    servicePort: 80
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: archive
spec:
  backend:
    serviceName: archive
    servicePort: 80
