apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cart
spec:
  rules:
    - http:
        paths:
          - path: /cart
            pathType: ImplementationSpecific
            backend:
              service:
                name: cart
              {{ if .Values.tls }}
                port:
                  name: https
              {{ else }}
                port:
                  number: 80
              {{ end }}
