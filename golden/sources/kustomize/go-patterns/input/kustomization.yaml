resources: [ingresses.yaml]
patches:
  - target: {group: extensions, name: '[[:lower:]]+'}
    patch: |
      - {op: replace, path: /spec/backend/serviceName, value: live}
  - target: {group: extensions, name: '\pL+-.*\z'}
    patch: |
      - {op: replace, path: /spec/backend/serviceName, value: statements}
  - target: {name: '(\w+-?)+-canary'}
    patch: |
      - {op: add, path: /metadata/labels, value: {track: canary}}
