apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: shop
spec:
  interval: 10m
  prune: true
  sourceRef:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    name: shop
  healthChecks:
    - {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: shop}
    - {apiVersion: apps/v1, kind: Deployment, name: shop}
  patches:
    - target:
        group: helm.toolkit.fluxcd.io
        kind: HelmRelease
      patch: |
        - {op: add, path: /spec/suspend, value: true}
