apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ledger
spec:
  defaultBackend:
    service:
      name: ledger
      port:
        number: 80
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: quarterly-statement-rendering-service-north-2
spec:
  defaultBackend:
    service:
      name: quarterly-statement-rendering-service-north-2
      port:
        number: 80
