resources: [../base]
patches:
  - path: key.yaml
  - target: {group: cert-manager.io, version: v1, kind: Certificate}
    patch: |-
      - op: add
        path: /spec/subject
        value:
          organizations:
          - Books
      - op: add
        path: /spec/privateKey/encoding
        value: PKCS8
  - target: {group: traefik.io, kind: IngressRoute}
    patch: |-
      - op: replace
        path: /spec/routes/0/match
        value: Host(`books.example.org`)
