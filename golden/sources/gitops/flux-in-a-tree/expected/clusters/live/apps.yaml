apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: apps
  namespace: flux-system
spec:
  interval: 10m
  path: ./apps
  prune: false
  sourceRef:
    kind: GitRepository
    name: flux-system
  patches:
    - target: {group: networking.k8s.io, version: v1, kind: Ingress, name: ledger}
      patch: |
        - {op: replace, path: /spec/defaultBackend/service/name, value: live}
