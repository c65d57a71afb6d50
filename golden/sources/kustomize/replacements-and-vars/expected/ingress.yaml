apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ledger
spec:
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
