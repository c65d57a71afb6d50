resources: [ingresses.yaml]
patches:
  - target: {name: ledger, labelSelector: "zone ~ north"}
    patch: |
      - {op: replace, path: /spec/backend/serviceName, value: live}
  - target: {name: "${APP}"}
    patch: |
      - {op: add, path: /metadata/labels, value: {team: books}}
