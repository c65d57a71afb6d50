apiVersion: v1
kind: Service
metadata:
  name: front
spec:
  ports:
  - port: 80
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: manager
spec:
  selector:
    matchLabels:
      app: manager
      behind: $(SERVICE)
  template:
    metadata:
      labels:
        app: manager
        behind: $(SERVICE)
    spec:
      containers:
      - name: manager
        image: kiln:1
