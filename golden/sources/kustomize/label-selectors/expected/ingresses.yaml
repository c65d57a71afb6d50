apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ledger
  labels: {shard: "7", zone: north}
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
  labels: {shard: "1"}
spec:
  defaultBackend:
    service:
      name: archive
      port:
        number: 80
