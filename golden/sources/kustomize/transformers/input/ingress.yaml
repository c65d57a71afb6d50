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
              serviceName: $(SERVICE)
              servicePort: 80
---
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
              servicePort: http
