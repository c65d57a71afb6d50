apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels:
      app: web
      version: "2.10"
  template:
    metadata:
      labels:
        app: web
        version: "2.10"  # bumped by the release job
    spec:
      containers:
        - name: web
          image: example.com/web:1.0
