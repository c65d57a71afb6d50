apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: cart
spec:
  rules:
    - http:
        paths:
          - path: /cart
            backend:
              serviceName: cart
              {{ if .Values.tls }}
              servicePort: https
              {{ else }}
              servicePort: 80
              {{ end }}
