apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: shop
spec:
  routes:
    - kind: Rule
      match: HostHeader(`shop.example.com`) && Headers(`X-Canary`, `yes`)
      services: [{name: canary, port: 80}]
    - kind: Rule
      match: "Host(`${DOMAIN}`) && HeadersRegexp(`Accept`, `^text/.{1,9}`)"
      services: [{name: shop, port: 80}]
    - kind: Rule
      match: Host(`a.example.com`, `b.example.com`) && Headers(`X-Old`, `yes`)
      syntax: v2
      services: [{name: shop, port: 80}]
