apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: shop
spec:
  routes:
    - kind: Rule
      match: HostRegexp(`^\p{L}{2,8}\.example\.com$`) && Query(`debug`, `a=b`) && Header(`A`, `b`)
    - kind: Rule
      match: Host(`${DOMAIN}`) && PathPrefix(`/${PREFIX}`)
