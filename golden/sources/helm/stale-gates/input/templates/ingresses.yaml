apiVersion: {{ include "shop.ingress.apiVersion" . }}
kind: Ingress
metadata:
  name: one
spec:
  rules:
    - http:
        paths:
          - path: /
            backend:
              serviceName: web
              servicePort: 80
---
{{- $api := include "shop.ingress.apiVersion" . }}
apiVersion: {{ $api }}
kind: Ingress
metadata:
  name: two
spec:
  rules:
    - http:
        paths:
          - path: /
            backend:
              serviceName: web
              servicePort: 80
