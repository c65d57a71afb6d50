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
  name: quarterly-statement-rendering-service-north-2
spec:
  backend:
    serviceName: quarterly-statement-rendering-service-north-2
    servicePort: 80
