apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: apps-south
  namespace: flux-system
spec:
  interval: 10m
  path: ./apps/base
  prune: false
  sourceRef:
    kind: GitRepository
    name: flux-system
  patches:
    - target: {kind: Ingress}
      patch: |
        - {op: replace, path: /spec/defaultBackend/service/port, value: {name: https}}
