apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ledger
spec:
  defaultBackend:
    service:
      name: holding-page
      port:
        number: 80
  rules:
    - host: ledger.example.org
      http:
        paths:
          - path: /
            pathType: ImplementationSpecific
            backend:
              service:
                name: ledger
                port:
                  number: 8080
