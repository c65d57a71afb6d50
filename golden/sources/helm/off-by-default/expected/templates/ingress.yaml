{{- if .Values.ingress.enabled }}
{{- if .Values.ingress.public }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cart
spec:
  rules:
    - http:
        paths:
          - path: /cart
            {{- with .Values.ingress.pathType }}
            pathType: {{ . }}
            {{- end }}
            {{- if not .Values.ingress.pathType }}
            pathType: ImplementationSpecific
            {{- end }}
            backend:
              service:
                name: cart
                port:
                  number: 80
{{- end }}
{{- end }}
