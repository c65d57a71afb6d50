{{- $name := .Release.Name -}}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $name }}
spec:
  defaultBackend:
    service:
      name: {{ $name }}
      port:
        {{ ternary "number" "name" (regexMatch "^[0-9]+$" (toString (include "shop.port" . | trim))) }}: {{ template "shop.port" . }}
  rules:
  {{- range .Values.hosts }}
  - host: {{ .name | quote }}
    http:
      paths:
      {{- if $.Values.redirect }}
      - backend:
          service:
            name: redirect
            port:
              name: use-annotation
        path: /old
        pathType: ImplementationSpecific
      {{- end }}
      {{- range .paths }}
      {{/* One for each path. */}}
      - path: {{ .path }}
        pathType: ImplementationSpecific
        backend:
          service:
            name: {{ $name }}
            port:
              {{ ternary "number" "name" (regexMatch "^[0-9]+$" (toString (.port | default 80))) }}: {{ .port | default 80 }}  # a name or a number
      {{- end -}}
  {{- end }}
