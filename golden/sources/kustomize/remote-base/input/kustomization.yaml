resources:
  - https://git.example.org/platform/gateway//deploy?ref=v3
  - ledger.yaml
  - ingress.yaml
patches:
  - path: gateway.yaml
  - target: {group: extensions, kind: Ingress}
    patch: |-
      - {op: add, path: /metadata/annotations, value: {stage: live}}
