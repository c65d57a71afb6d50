apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: either
spec:
  rules:
    - http:
        paths:
          - path: /cart
            {{- if .Values.prefix }}
            pathType: Prefix
            {{- end }}
            {{- if and (not .Values.regex) (not .Values.prefix) }}
            pathType: ImplementationSpecific
            {{- end }}
            backend:
              service:
                name: cart
                port:
                  number: 80
            {{- if .Values.regex }}
            pathType: ImplementationSpecific
            {{- end }}
