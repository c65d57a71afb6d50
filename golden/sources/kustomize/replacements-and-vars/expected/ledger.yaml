apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
spec:
  selector:
    matchLabels:
      app: ledger
      track: unset
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app: ledger
        track: unset
    spec:
      containers:
        - name: ledger
          image: ledger:4.2
          args: [serve, "--port=$(PORT)"]
