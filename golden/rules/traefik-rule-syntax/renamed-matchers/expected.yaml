apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: shop
spec:
  routes:
    - kind: Rule
      match: Host(`shop.example.com`) && Header(`X-Canary`, `yes`)
      priority: 60
      services: [{name: canary, port: 80}]
    - kind: Rule
      match: "Host(`${DOMAIN}`) && HeaderRegexp(`Accept`, `^text/.{1,9}`)"
      services: [{name: shop, port: 80}]
    - kind: Rule
      match: Host(`a.example.com`, `b.example.com`) && Headers(`X-Old`, `yes`)
      syntax: v2
      services: [{name: shop, port: 80}]
