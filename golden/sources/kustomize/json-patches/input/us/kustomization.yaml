resources:
  - ../base
patchesJson6902:
  - path: ingress.json
    target:
      group: extensions
      version: v1beta1
      kind: Ingress
      name: ledger
