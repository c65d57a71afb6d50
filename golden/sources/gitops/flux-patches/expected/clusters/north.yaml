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
    - target: {group: networking.k8s.io, version: v1, kind: Ingress, name: ledger}
      patch: |
        - {op: replace, path: /spec/defaultBackend/service/name, value: ledger-north}
    - patch: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: ledger
        spec:
          strategy:
            type: Recreate
            rollingUpdate: null
