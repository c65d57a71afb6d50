apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
spec:
  rules:
    - http:
        paths:
          - path: /
            pathType: ImplementationSpecific
            backend:
              {{- include "shop.backend" (dict "name" "web" "port" 80) | nindent 14 }}
          - path: /admin
            pathType: ImplementationSpecific
            backend:
              {{- include "shop.backend" (dict "name" "admin" "port" "http") | nindent 14 }}
