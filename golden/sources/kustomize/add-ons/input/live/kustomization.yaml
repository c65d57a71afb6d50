resources: [../base]
patches:
  - path: key.yaml
  - target: {group: cert-manager.io, version: v1alpha2, kind: Certificate}
    patch: |-
      - op: add
        path: /spec/organization
        value: [Books]
      - op: add
        path: /spec/keyEncoding
        value: pkcs8
  - target: {group: traefik.containo.us, kind: IngressRoute}
    patch: |-
      - op: replace
        path: /spec/routes/0/match
        value: Host(`books.example.org`)
