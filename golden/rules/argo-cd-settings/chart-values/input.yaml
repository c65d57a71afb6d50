apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: argo-cd
spec:
  values:
    configs:
      cm:
        resource.customizations.ignoreDifferences.extensions_DaemonSet: |
          jsonPointers: [/spec/minReadySeconds]
