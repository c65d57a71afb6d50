apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: inner
spec:
  rules:
    - http:
        paths:
          - path: /cart
            {{- with .Values.routing }}
            {{- if and .strict .exact }}
            pathType: Exact
            {{- end }}
            {{- end }}
            backend:
              serviceName: cart
              servicePort: 80
