apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: cache
spec:
  minReadySeconds: 900
  template:
    metadata:
      labels:
        app: cache
    spec:
      containers:
        - name: cache
          image: example.com/cache:1.0
