apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: assets
spec:
  rules:
  - http:
      paths:
      - path: /icons
        pathType: Prefix
        backend:
          resource:
            apiGroup: storage.example.com
            kind: Bucket
            name: icons
      - path: /
        pathType: ImplementationSpecific
        backend:
          service:
            name: web
            port:
              number: 80
