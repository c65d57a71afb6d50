apiVersion: v1
kind: Service
metadata:
  name: seeds
  annotations:
    service.alpha.kubernetes.io/tolerate-unready-endpoints: "true"
spec:
  ports:
    - port: 8080
