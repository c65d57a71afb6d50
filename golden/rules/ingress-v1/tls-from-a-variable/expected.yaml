apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
spec:
  tls: ${TLS}
  defaultBackend:
    service:
      name: web
      port:
        number: 80
