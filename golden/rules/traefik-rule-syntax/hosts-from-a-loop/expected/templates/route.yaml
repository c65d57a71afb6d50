apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  name: site
spec:
  routes:
    - kind: Rule
      match: Host({{ range $i, $host := .Values.hosts }}{{ if $i }}, {{ end }}`{{ $host }}`{{ end }})
