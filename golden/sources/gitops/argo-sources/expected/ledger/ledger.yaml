apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
spec:
  selector:
    matchLabels:
      app: ledger
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app: ledger
    spec:
      containers:
        - name: ledger
          image: registry.example.com/ledger:1
---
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
