apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: old-group
spec:
  routes:
    - {kind: Rule, priority: 3, match: 'HostRegexp(`^billing\.example\.org$`) || HostRegexp(`^pay\.example\.org$`)'}
    - {kind: Rule, priority: 2, match: "HostRegexp(`^books\\.example\\.org$`)"}
    - {kind: Rule, priority: 1, match: 'HostRegexp(`{tenant:[a-z]+}.example.org`)'}
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: never-matched
spec:
  routes:
    - {kind: Rule, match: HostRegexp(`.+`)}
---
apiVersion: traefik.io/v1alpha1
kind: IngressRouteTCP
metadata:
  name: either-syntax
spec:
  routes:
    - match: HostSNIRegexp(`db.example.org`)
