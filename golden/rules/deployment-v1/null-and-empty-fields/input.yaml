apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  creationTimestamp: null
  name: generated
spec:
  selector: null
  strategy: {}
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
apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: blank
spec:
  selector:
  strategy:
    rollingUpdate:
  template:
    metadata:
      labels:
        app: blank
    spec:
      containers:
        - name: blank
          image: example.com/blank:1.0
