apiVersion: image.toolkit.fluxcd.io/v1alpha1
kind: ImageUpdateAutomation
metadata:
  name: shop
spec:
  interval: 30m
  checkout:
    branch: main
    gitRepositoryRef: {name: shop}
  commit:
    authorName: flux
    authorEmail: flux@example.com
