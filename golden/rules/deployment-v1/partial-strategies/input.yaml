# Each number had its own default.
apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: surge-only
spec:
  strategy:
    rollingUpdate:
      maxSurge: 50%
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: example.com/web:1.0
---
apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: never-unavailable
spec:
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: example.com/web:1.0
---
apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: recreate
spec:
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: example.com/web:1.0
