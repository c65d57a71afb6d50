apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: word
spec:
  strategy:
    type: STRATEGY
  template:
    metadata:
      labels:
        app: word
    spec:
      containers:
        - {name: app, image: example.com/app}
---
apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: sed
spec:
  strategy:
    type: __STRATEGY__
  template:
    metadata:
      labels:
        app: sed
    spec:
      containers:
        - {name: app, image: example.com/app}
---
apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: azure
spec:
  strategy:
    type: #{Strategy}#
  template:
    metadata:
      labels:
        app: azure
    spec:
      containers:
        - {name: app, image: example.com/app}
