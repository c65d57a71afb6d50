apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: three
spec:
  rules:
    - http:
        paths:
          - path: /
            pathType: ImplementationSpecific
            backend:
              service:
                name: web
                port:
                  number: 80
