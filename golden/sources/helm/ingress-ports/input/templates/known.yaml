apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: number
spec:
  rules:
    - http:
        paths:
          - path: /
            backend:
              serviceName: web
              servicePort: {{ .Values.metricsPort | default 9090 | int }}
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: name
spec:
  rules:
    - http:
        paths:
          - path: /
            backend:
              serviceName: web
              servicePort: "{{ .Release.Name }}"
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: inline
spec:
  rules:
    - http:
        paths:
          - path: /
            backend:
              serviceName: web
              servicePort: {{ if .Values.redirect }}https{{ else }}80{{ end }}
