apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: shop
  annotations:
    kubernetes.io/ingress.class: gce
spec:
  backend:  # for hosts that match no rule
    serviceName: not-found
    servicePort: 8080
  tls:
    - hosts: [shop.example.com]
      secretName: shop-tls
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /*
            backend:
              # The storefront.
              serviceName: web
              servicePort: http  # named in the Service
          - path: /api
            backend: {serviceName: api, servicePort: 80}
    - host: parked.example.com
