apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: archive
spec:
  defaultBackend:
    service:
      name: archive
      port:
        number: 80
