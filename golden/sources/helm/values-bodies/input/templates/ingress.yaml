apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: web
spec:
  rules:
    - http:
        paths:
          {{- with .Values.extraPaths }}
          {{- toYaml . | nindent 10 }}
          {{- end }}
          - path: /
            backend:
              serviceName: web
              servicePort: 80
