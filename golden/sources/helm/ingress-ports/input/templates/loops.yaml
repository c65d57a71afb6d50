{{- $name := .Release.Name -}}
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: {{ $name }}
spec:
  backend:
    serviceName: {{ $name }}
    servicePort: {{ template "shop.port" . }}
  rules:
  {{- range .Values.hosts }}
  - host: {{ .name | quote }}
    http:
      paths:
      {{- if $.Values.redirect }}
      - backend:
          serviceName: redirect
          servicePort: use-annotation
        path: /old
      {{- end }}
      {{- range .paths }}
      {{/* One for each path. */}}
      - path: {{ .path }}
        backend:
          servicePort: {{ .port | default 80 }}  # a name or a number
          serviceName: {{ $name }}
      {{- end -}}
  {{- end }}
