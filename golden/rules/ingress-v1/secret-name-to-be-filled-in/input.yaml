apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: web
spec:
  tls:
    - secretName: __TLS_SECRET__
    - secretName: ${TLS_SECRET}
  backend:
    serviceName: web
    servicePort: 80
