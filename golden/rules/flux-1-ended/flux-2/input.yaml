apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: billing
spec:
  interval: 10m
  chartRef: {kind: OCIRepository, name: billing}
