apiVersion: apps/v1beta1
kind: Deployment
metadata:
  name: cart
spec:
  rollbackTo:
    revision: 3
  template:
    metadata:
      labels:
        app: cart
    spec:
      containers:
        - name: cart
          image: example.com/cart:1.0
---
apiVersion: apps/v1beta2
kind: Deployment
metadata:
  name: search
spec:
  selector:
    matchLabels:
      app: search
  template:
    metadata:
      labels:
        app: search
    spec:
      containers:
        - name: search
          image: example.com/search:1.0
