apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: ledger
  labels: {shard: "7", zone: north}
spec:
  backend:
    serviceName: ledger
    servicePort: 80
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: archive
  labels: {shard: "1"}
spec:
  backend:
    serviceName: archive
    servicePort: 80
