apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
spec:
  template:
    spec:
      $patch: replace
      containers:
      - name: holding-page
        image: nginx:1
