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
  name: archive
spec:
  defaultBackend:
    service:
      name: archive
      port:
        number: 80
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: reports
spec:
  defaultBackend:
    service:
      name: reports
      port:
        number: 80
