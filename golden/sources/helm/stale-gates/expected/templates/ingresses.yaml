apiVersion: {{ include "shop.ingress.apiVersion" . }}
kind: Ingress
metadata:
  name: one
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
            pathType: ImplementationSpecific
            backend:
              service:
                name: web
                port:
                  number: 80
