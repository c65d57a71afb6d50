apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: agent
spec:
  template:
    metadata:
      labels:
        app: agent
    spec:
      containers:
        - name: agent
          image: registry.example.com/agent:1
---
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
