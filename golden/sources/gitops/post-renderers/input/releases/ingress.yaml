apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: wiki
spec:
  backend:
    serviceName: wiki
    servicePort: 80
