apiVersion: apps/v1beta1
kind: Deployment
metadata:
  name: web
spec:
  template:
    metadata:
      labels:
        app: web
        version: "2.10"  # bumped by the release job
    spec:
      containers:
        - name: web
          image: example.com/web:1.0
