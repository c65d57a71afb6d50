apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: shop
spec:
  interval: 10m
  prune: true
  sourceRef: {kind: GitRepository, name: shop}
  healthChecks:
    - {apiVersion: helm.toolkit.fluxcd.io/v2beta1, kind: HelmRelease, name: shop}
