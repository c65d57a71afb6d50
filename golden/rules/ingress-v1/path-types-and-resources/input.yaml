apiVersion: networking.k8s.io/v1beta1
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
        pathType: null
        backend:
          servicePort: 80
          serviceName: web
