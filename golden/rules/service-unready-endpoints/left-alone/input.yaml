apiVersion: v1
kind: Service
metadata:
  name: both
  annotations:
    service.alpha.kubernetes.io/tolerate-unready-endpoints: "true"
spec:
  publishNotReadyAddresses: true
  ports:
    - port: 8080
---
apiVersion: v1
kind: Service
metadata:
  name: off
  annotations:
    service.alpha.kubernetes.io/tolerate-unready-endpoints: "false"
spec:
  ports:
    - port: 8080
---
apiVersion: v1
kind: Service
metadata:
  name: variable
  annotations:
    service.alpha.kubernetes.io/tolerate-unready-endpoints: "${EARLY}"
spec:
  ports:
    - port: 8080
