resources: [ingresses.yaml]
patches:
  - target: {kind: Ingress}
    patch: |-
      - {op: replace, path: /spec/rules/0/http/paths/0/backend/serviceName, value: paused}
