apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: arms
spec:
  defaultBackend:
    {{- if .Values.redirect }}
    service:
      name: redirect
    {{- else }}
    service:
      name: web
    {{- end }}
    {{- if .Values.redirect }}
      port:
        name: https
    {{- else }}
      port:
        number: 80
    {{- end }}
