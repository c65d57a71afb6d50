apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: agent
spec:
  values:
    collector:
      nodeSelector:
        beta.kubernetes.io/os: linux
      tolerations:
        - key: node-role.kubernetes.io/master
    rbac:
      pspEnabled: true
