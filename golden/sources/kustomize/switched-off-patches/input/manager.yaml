apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: manager
spec:
  template:
    metadata:
      labels:
        app: manager
    spec:
      containers:
      - name: manager
        image: kiln:1
