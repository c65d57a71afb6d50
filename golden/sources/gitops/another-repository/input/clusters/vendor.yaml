apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: vendor
  namespace: flux-system
spec:
  interval: 10m
  path: ./deploy
  prune: false
  sourceRef:
    kind: GitRepository
    name: vendor
  patches:
    - target: {group: extensions, version: v1beta1, kind: Ingress, name: ledger}
      patch: |
        - {op: replace, path: /spec/backend/serviceName, value: live}
    - target: {kind: CronJob}
      patch: |
        - {op: add, path: /spec/suspend, value: true}
