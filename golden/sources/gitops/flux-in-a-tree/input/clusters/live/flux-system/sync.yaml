apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  name: flux-system
  namespace: flux-system
spec:
  interval: 1m
  url: ssh://git@git.example.com/books/deploy
  ref:
    branch: main
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: flux-system
  namespace: flux-system
spec:
  interval: 10m
  path: ./clusters/live
  prune: false
  sourceRef:
    kind: GitRepository
    name: flux-system
  patches:
    - target: {group: kustomize.toolkit.fluxcd.io, kind: Kustomization, name: apps}
      patch: |
        - {op: replace, path: /spec/interval, value: 1m}
