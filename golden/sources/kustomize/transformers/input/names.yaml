apiVersion: v1
kind: Service
metadata:
  name: front
spec:
  ports: [{port: 80}]
