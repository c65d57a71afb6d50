apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: billing
spec:
  interval: 10m
  prune: false
  sourceRef: {kind: OCIRepository, name: billing}
  healthChecks:
    - apiVersion: extensions/v1beta1
      kind: DaemonSet
      name: agent
