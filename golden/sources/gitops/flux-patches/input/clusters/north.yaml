apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: apps
  namespace: flux-system
spec:
  interval: 10m
  path: ./apps/live
  prune: false
  sourceRef:
    kind: GitRepository
    name: flux-system
  targetNamespace: books
  patches:
    # The prefix comes after this patch.
    - target: {group: extensions, version: v1beta1, kind: Ingress, name: ledger}
      patch: |
        - {op: replace, path: /spec/backend/serviceName, value: ledger-north}
    - patch: |
        apiVersion: extensions/v1beta1
        kind: Deployment
        metadata:
          name: ledger
        spec:
          strategy:
            type: Recreate
