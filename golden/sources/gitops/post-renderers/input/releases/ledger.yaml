apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: ledger
spec:
  interval: 1h
  chart:
    spec:
      chart: ./charts/ledger
      sourceRef: {kind: GitRepository, name: flux-system}
  postRenderers:
    - kustomize:
        patches:
          - target: {kind: Ingress}
            patch: |
              - {op: replace, path: /spec/backend/serviceName, value: live}
          - target: {kind: CronJob}
            patch: |
              - {op: add, path: /spec/suspend, value: true}
