apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: artifact
  namespace: flux-system
spec:
  interval: 10m
  path: ./
  prune: false
  sourceRef:
    kind: OCIRepository
    name: billing
