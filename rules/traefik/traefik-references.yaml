summary: A route names one of Traefik's objects in traefik.containo.us, which they have left.
link: https://doc.traefik.io/traefik/migrate/v2-to-v3-details/
example: |
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    name: shop
  spec:
    rules:
      - backendRefs:
          - {group: traefik.containo.us, kind: TraefikService, name: shop}
match:
  gateway.networking.k8s.io/*: [GRPCRoute, HTTPRoute, ReferenceGrant, TCPRoute, TLSRoute]
since: new-group
breaks_in: v3
steps:
  - each:
      - spec.rules.*.backendRefs.*
      - spec.rules.*.backendRefs.*.filters.*.extensionRef
      - spec.rules.*.filters.*.extensionRef
      - spec.to.*
    when: {group: {placeholder: false, in: [traefik.containo.us]}}
    set: {group: traefik.io}
