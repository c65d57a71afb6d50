resources:
  - ../base
patchesJson6902:
  - path: ingress.json
    target:
      group: networking.k8s.io
      version: v1
      kind: Ingress
      name: ledger
