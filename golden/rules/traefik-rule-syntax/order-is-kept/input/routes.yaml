apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: billing
spec:
  routes:
    # This grows past the Ingress, which must still get /css.
    - kind: Rule
      match: Host(`a.example.org`, `b.example.org`)
      services: [{name: site, port: 80}]
    # This grows too, and shares no host with anything.
    - kind: Rule
      match: Host(`c.example.org`, `d.example.org`)
      services: [{name: other, port: 80}]
    - kind: Rule
      match: Host(`a.example.org`) && !Method(`GET`, `HEAD`) && Headers(`X-Role`, `admin`, `X-Team`, `ops`)
      services: [{name: admin, port: 80}]
