apiVersion: networking.k8s.io/v1beta1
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
            backend:
              serviceName: cart
              servicePort: 80
            {{- if .Values.regex }}
            pathType: ImplementationSpecific
            {{- end }}
