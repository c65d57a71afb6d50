apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: reports
  annotations:
    kubernetes.io/ingress.class: traefik-internal
spec:
  rules:
    - http:
        paths:
          - path: /reports/{year:[0-9]{4}}
            pathType: ImplementationSpecific
            backend: {service: {name: reports, port: {number: 80}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: default-class
spec:
  rules:
    - http:
        paths:
          - path: /users/{name}
            pathType: ImplementationSpecific
            backend: {service: {name: users, port: {number: 80}}}
