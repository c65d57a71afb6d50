apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: ledger
spec:
  backend:
    serviceName: holding-page
    servicePort: 80
  rules:
    - host: ledger.example.org
      http:
        paths:
          - path: /
            backend:
              serviceName: ledger
              servicePort: 8080
