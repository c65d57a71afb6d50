apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: ledger
spec:
  routes:
    - kind: Rule
      match: Host(`ledger.example.org`)
      services: [{name: ledger, port: 80}]
