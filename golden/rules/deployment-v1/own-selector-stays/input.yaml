apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchExpressions:
      - {key: app, operator: In, values: [web]}
  template:
    metadata:
      labels:
        app: web
        version: "2.10"
    spec:
      containers:
        - name: web
          image: example.com/web:1.0
