apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: manager
spec:
  strategy:
    type: Recreate
  template:
    spec:
      containers:
      - name: manager
        args: [--alone]
