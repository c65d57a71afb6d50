apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: archive
spec:
  backend:
    serviceName: archive
    servicePort: 80
