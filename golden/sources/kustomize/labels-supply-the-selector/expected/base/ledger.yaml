# Not valid alone: the overlay gives it its labels.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
spec:
  template:
    spec:
      containers:
        - {name: ledger, image: "ledger:4.2"}
