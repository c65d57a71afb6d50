apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: apps
  namespace: flux-system
spec:
  interval: 10m
  path: ./apps
  prune: true
  sourceRef:
    kind: GitRepository
    name: flux-system
  components: [../parts/optional]
  ignoreMissingComponents: true
  patches:
    - target: {group: networking.k8s.io, kind: Ingress}
      patch: |
        - {op: replace, path: /spec/defaultBackend/service/name, value: '${SERVICE}'}
