apiVersion: kustomize.toolkit.fluxcd.io/v1beta2
kind: Kustomization
metadata:
  name: shop
spec:
  interval: 10m
  prune: true
  validation: client
  sourceRef: {kind: GitRepository, name: shop}
