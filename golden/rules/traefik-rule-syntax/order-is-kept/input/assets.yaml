apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: assets
spec:
  rules:
    - host: a.example.org
      http:
        paths:
          - {path: /css, pathType: Prefix, backend: {service: {name: assets, port: {number: 80}}}}
