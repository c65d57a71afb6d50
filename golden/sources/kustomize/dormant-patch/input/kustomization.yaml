resources: [ingress.yaml]
patches:
  - target: {group: networking.k8s.io, version: v1, kind: Ingress}
    patch: |-
      - {op: replace, path: /spec/rules/0/host, value: next.example.org}
