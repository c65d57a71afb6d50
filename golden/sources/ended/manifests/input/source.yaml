apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  name: stable
spec:
  url: https://kubernetes-charts.storage.googleapis.com
