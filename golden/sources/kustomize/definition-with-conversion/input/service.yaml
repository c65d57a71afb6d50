apiVersion: v1
kind: Service
metadata:
  name: converter
spec:
  ports: [{port: 443}]
