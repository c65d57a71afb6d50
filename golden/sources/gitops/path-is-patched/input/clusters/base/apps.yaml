apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: apps
  namespace: flux-system
spec:
  interval: 10m
  path: ./apps/test
  prune: false
  sourceRef:
    kind: GitRepository
    name: flux-system
  patches:
    - target: {kind: Ingress, name: ledger}
      patch: |
        - {op: replace, path: /spec/backend/serviceName, value: live}
