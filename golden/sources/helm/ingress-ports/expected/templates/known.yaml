apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: number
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
                  number: {{ .Values.metricsPort | default 9090 | int }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: name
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
                  name: "{{ .Release.Name }}"
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: inline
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
                  {{ if .Values.redirect }}name{{ else }}number{{ end }}: {{ if .Values.redirect }}https{{ else }}80{{ end }}
