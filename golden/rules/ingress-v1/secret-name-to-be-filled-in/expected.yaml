apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
spec:
  tls:
    - secretName: __TLS_SECRET__
    - secretName: ${TLS_SECRET}
  defaultBackend:
    service:
      name: web
      port:
        number: 80
