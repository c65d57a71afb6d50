apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: ledger
spec:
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
