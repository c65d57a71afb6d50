apiVersion: v1
kind: Service
metadata:
  name: cart
spec:
  ports:
    - port: 80
