apiVersion: {{ include "toolbox.ingress.apiVersion" . }}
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
