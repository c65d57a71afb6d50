apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  annotations:
    kubernetes.io/ingress.class: gce
spec:
  defaultBackend:  # for hosts that match no rule
    service:
      name: not-found
      port:
        number: 8080
  tls:
    - hosts: [shop.example.com]
      secretName: shop-tls
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /*
            pathType: ImplementationSpecific
            backend:
              service:
                # The storefront.
                name: web
                port:
                  name: http  # named in the Service
          - path: /api
            pathType: ImplementationSpecific
            backend: {service: {name: api, port: {number: 80}}}
    - host: parked.example.com
