apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: ledger
spec:
  rules:
    - host: ledger.example.org
      http:
        paths:
          - path: /
            backend:
              serviceName: ledger
              servicePort: 8080
