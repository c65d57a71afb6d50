apiVersion: networking.k8s.io/v1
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
            {{- if not (and .Values.routing (and $.Values.routing.strict $.Values.routing.exact)) }}
            pathType: ImplementationSpecific
            {{- end }}
            backend:
              service:
                name: cart
                port:
                  number: 80
