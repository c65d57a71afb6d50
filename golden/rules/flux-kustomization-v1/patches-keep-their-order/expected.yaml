apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: shop
spec:
  interval: 10m
  prune: true
  sourceRef: {kind: GitRepository, name: shop}
  patches:
    # The sale needs more memory.
    # measured
    - patch: |-
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: shop
        spec:
          template:
            spec:
              containers:
                - name: shop
                  env:
                    - name: SALE
                      value: "on"
                  resources:
                    limits:
                      memory: 2Gi
    - patch: |
        - {op: remove, path: /spec/strategy}
      target: {kind: Deployment}
    - target: {group: apps, version: v1, kind: Deployment, name: shop}
      patch: |-
        - op: replace
          path: /spec/replicas
          value: 3
