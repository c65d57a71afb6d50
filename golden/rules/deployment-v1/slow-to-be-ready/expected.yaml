apiVersion: apps/v1
kind: Deployment
metadata:
  name: cache
spec:
  minReadySeconds: 900
  progressDeadlineSeconds: 2147483647
  selector:
    matchLabels:
      app: cache
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app: cache
    spec:
      containers:
        - name: cache
          image: example.com/cache:1.0
