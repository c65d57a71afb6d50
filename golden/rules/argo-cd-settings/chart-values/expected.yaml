apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: argo-cd
spec:
  values:
    configs:
      cm:
        resource.customizations.ignoreDifferences.apps_DaemonSet: |
          jsonPointers: [/spec/minReadySeconds]
