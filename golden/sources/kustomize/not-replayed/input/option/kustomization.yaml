resources: [ingress.yaml]
patches:
  - target: {kind: Ingress}
    patch: |
      - {op: replace, path: /spec/backend/serviceName, value: live}
    options: {allowGroupChange: true}
