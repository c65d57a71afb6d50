apiVersion: v1
kind: Service
metadata:
  name: mail
spec:
  externalIPs: [198.51.100.25]
  ports:
    - port: 8080
