apiVersion: kustomize.toolkit.fluxcd.io/v1beta2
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
  patchesStrategicMerge:
    - apiVersion: batch/v1beta1
      kind: CronJob
      metadata:
        name: close
      spec:
        suspend: true
  patchesJson6902:
    - target:
        group: extensions
        version: v1beta1
        kind: Ingress
        name: ledger
      patch:
        - op: replace
          path: /spec/backend/serviceName
          value: live
