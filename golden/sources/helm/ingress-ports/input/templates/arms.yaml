apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: arms
spec:
  backend:
    {{- if .Values.redirect }}
    serviceName: redirect
    {{- else }}
    serviceName: web
    {{- end }}
    {{- if .Values.redirect }}
    servicePort: https
    {{- else }}
    servicePort: 80
    {{- end }}
