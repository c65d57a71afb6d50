apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageUpdateAutomation
metadata:
  name: shop
spec:
  interval: 30m
  sourceRef: {kind: GitRepository, name: shop}
  git:
    commit:
      author: {email: flux@example.com}
      messageTemplate: "{{ range .Updated.Images }}{{ println . }}{{ end }}"
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata:
  name: chat
spec:
  type: slack
  interval: 10m
  proxy: http://proxy.example.com:3128
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata:
  name: failures
spec:
  summary: production
  providerRef: {name: chat}
  eventSources:
    - {kind: Kustomization, name: "*"}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: shop
spec:
  interval: 10m
  chartRef: {kind: OCIRepository, name: shop}
  install:
    skipCRDs: true
