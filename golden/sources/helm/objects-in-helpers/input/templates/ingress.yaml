apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: web
spec:
  rules:
    - http:
        paths:
          - path: /
            backend:
              {{- include "shop.backend" (dict "name" "web" "port" 80) | nindent 14 }}
          - path: /admin
            backend:
              {{- include "shop.backend" (dict "name" "admin" "port" "http") | nindent 14 }}
