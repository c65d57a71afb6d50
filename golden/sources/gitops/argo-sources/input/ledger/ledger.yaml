apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: ledger
spec:
  template:
    metadata:
      labels:
        app: ledger
    spec:
      containers:
        - name: ledger
          image: registry.example.com/ledger:1
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: ledger
spec:
  backend:
    serviceName: ledger
    servicePort: 80
