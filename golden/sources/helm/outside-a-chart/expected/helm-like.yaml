{{- if .Values.enabled }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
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
                  {{ ternary "number" "name" (regexMatch "^[0-9]+$" (toString .Values.port)) }}: {{ .Values.port }}
{{- end }}
