apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: ledger
spec:
  template:
    spec:
      containers:
        - name: ledger
          image: ledger-without-arguments:1
