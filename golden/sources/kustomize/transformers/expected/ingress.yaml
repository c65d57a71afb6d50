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
                name: $(SERVICE)
                port:
                  number: 80
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: archive
spec:
  rules:
    - host: archive.example.org
      http:
        paths:
          - path: /
            pathType: ImplementationSpecific
            backend:
              service:
                name: archive
                port:
                  name: http
