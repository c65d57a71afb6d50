apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: another-controller
spec:
  ingressClassName: skipper
  rules:
    - http:
        paths:
          - {path: "/users/{name}", pathType: ImplementationSpecific, backend: {service: {name: users, port: {number: 80}}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: old-syntax
  annotations:
    traefik.ingress.kubernetes.io/router.rulesyntax: v2
spec:
  rules:
    - http:
        paths:
          - {path: "/users/{name}", pathType: ImplementationSpecific, backend: {service: {name: users, port: {number: 80}}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: placeholder
spec:
  ingressClassName: traefik
  rules:
    - http:
        paths:
          - {path: "/${TEAM}/{{team}}", pathType: Prefix, backend: {service: {name: users, port: {number: 80}}}}
