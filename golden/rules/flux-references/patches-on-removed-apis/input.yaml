apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: shop
spec:
  interval: 10m
  prune: true
  sourceRef: {kind: GitRepository, name: shop}
  patches:
    - target: {group: extensions, version: v1beta1, kind: Ingress}
      patch: |
        - {op: remove, path: /spec/tls}
    - patch: |
        apiVersion: helm.toolkit.fluxcd.io/v2beta1
        kind: HelmRelease
        metadata:
          name: shop
        spec:
          suspend: true
