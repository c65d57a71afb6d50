apiVersion: image.toolkit.fluxcd.io/v1beta1
kind: ImageRepository
metadata:
  name: shop
spec:
  image: registry.example.com/shop
  interval: 5m
---
apiVersion: image.toolkit.fluxcd.io/v1beta2
kind: ImagePolicy
metadata:
  name: shop
spec:
  imageRepositoryRef: {name: shop}
  policy:
    semver: {range: 1.x}
