apiVersion: v1
kind: Service
metadata:
  name: seeds
  annotations:
    # a node is ready only once it has joined
    service.alpha.kubernetes.io/tolerate-unready-endpoints: "true"
spec:
  clusterIP: None
  ports:
    - port: 8080
---
apiVersion: v1
kind: Service
metadata:
  name: overruled
  annotations:
    service.alpha.kubernetes.io/tolerate-unready-endpoints: "true"
    team: data
spec:
  publishNotReadyAddresses: false
  ports:
    - port: 8080
