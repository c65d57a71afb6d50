apiVersion: apps/v1
kind: Deployment
metadata:
  name: manager
spec:
  strategy:
    type: Recreate
    rollingUpdate: null
  template:
    spec:
      containers:
      - name: manager
        args: [--alone]
