apiVersion: kustomize.toolkit.fluxcd.io/v1beta2
kind: Kustomization
metadata:
  name: shop
spec:
  interval: 10m
  prune: true
  validation: client
  sourceRef: {kind: GitRepository, name: shop}
  patchesJson6902:
    - target: {group: apps, version: v1, kind: Deployment, name: shop}
      patch:
        - op: replace
          path: /spec/replicas
          value: 3
  patches:
    - patch: |
        - {op: remove, path: /spec/strategy}
      target: {kind: Deployment}
  patchesStrategicMerge:
    # The sale needs more memory.
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: shop
      spec:
        template:
          spec:
            containers:
              - name: shop
                env:
                  - {name: SALE, value: "on"}
                resources:
                  limits:
                    memory: 2Gi  # measured
