apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: shop
spec:
  rules:
    - backendRefs:
        - {group: traefik.io, kind: TraefikService, name: shop}
        - {name: fallback, port: 80}
