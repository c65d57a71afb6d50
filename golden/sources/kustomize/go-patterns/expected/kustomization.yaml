resources: [ingresses.yaml]
patches:
  - target: {group: networking.k8s.io, name: '[[:lower:]]+'}
    patch: |
      - {op: replace, path: /spec/defaultBackend/service/name, value: live}
  - target: {group: networking.k8s.io, name: '\pL+-.*\z'}
    patch: |
      - {op: replace, path: /spec/defaultBackend/service/name, value: statements}
  - target: {name: '(\w+-?)+-canary'}
    patch: |
      - {op: add, path: /metadata/labels, value: {track: canary}}
