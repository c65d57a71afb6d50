apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: null
  name: generated
spec:
  selector:
    matchLabels:
      app: generated
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app: generated
    spec:
      containers:
        - name: generated
          image: example.com/generated:1.0
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: blank
spec:
  selector:
    matchLabels:
      app: blank
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app: blank
    spec:
      containers:
        - name: blank
          image: example.com/blank:1.0
