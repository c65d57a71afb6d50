apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: ledger
  namespace: flux-system
spec:
  interval: 10m
  path: ./apps/ledger
  prune: false
  sourceRef:
    kind: GitRepository
    name: flux-system
  components:
    - ../../parts/tls
