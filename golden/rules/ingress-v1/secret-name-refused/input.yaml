apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: web
spec:
  tls:
    - secretName: certificates/wildcard
  backend:
    serviceName: web
    servicePort: 80
