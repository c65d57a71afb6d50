apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: api
  annotations:
    # The application knows nothing of its prefix.
    nginx.ingress.kubernetes.io/rewrite-target: /$2
spec:
  rules:
  - host: api.example.com
    http:
      paths:
      - path: /v1(/|$)(.*) # until the last client has moved
        backend:
          serviceName: api
          servicePort: 80
