apiVersion: v1
kind: Service
metadata:
  name: seeds
spec:
  clusterIP: None
  # a node is ready only once it has joined
  publishNotReadyAddresses: true
  ports:
    - port: 8080
---
apiVersion: v1
kind: Service
metadata:
  name: overruled
  annotations:
    team: data
spec:
  publishNotReadyAddresses: true
  ports:
    - port: 8080
