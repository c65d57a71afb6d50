apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: shop
spec:
  interval: 10m
  chart:
    spec:
      chart: ./chart
      valuesFile: ./chart/values-prod.yaml
      sourceRef: {kind: GitRepository, name: shop}
