apiVersion: {{ include "toolbox.ingress.apiVersion" . }}
kind: Ingress
metadata:
  name: web
spec:
  rules:
    - http:
        paths:
          - path: /
            pathType: Prefix
            backend: {{- include "toolbox.backend" (dict "name" "web" "port" 80 "root" $) | nindent 14 }}
