{{- define "shop.spacedPort" }} {{ .Values.port }} {{ end }}
{{- $port := include "shop.spacedPort" . }}
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: inline-path
spec:
  rules:
    - http:
        paths:
          - path: /shop{{ if .Values.redirect }}/old{{ end }}
            backend:
              serviceName: web
              servicePort: {{ $port }}
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: rebound
spec:
  backend:
    serviceName: web
    servicePort: {{ with .Values.port }}{{ . }}{{ else }}http{{ end }}
