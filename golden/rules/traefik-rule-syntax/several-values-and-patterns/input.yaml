apiVersion: traefik.io/v1alpha1
kind: IngressRouteTCP
metadata:
  name: several-values
spec:
  routes:
    - match: HostSNI(`${DOMAIN}`, `db.example.com`)
      services: [{name: db, port: 5432}]
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: named-pattern
spec:
  routes:
    - kind: Rule
      match: HostRegexp(`{name:[a-z]+}.example.com`)
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: query
spec:
  routes:
    - kind: Rule
      match: Query(`debug=1`)
