apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: billing
spec:
  routes:
    - {kind: Rule, match: "Host(${HOSTS})"}
    - {kind: Rule, match: "Host(`${HOST}`) && PathPrefix(`/api`)"}
