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
---
# kmigrate: ignore
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: archive
spec:
  rules:
    - host: archive.example.org
      http:
        paths:
          - path: /
            backend:
              serviceName: archive
              servicePort: 8080
