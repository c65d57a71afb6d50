apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageRepository
metadata:
  name: shop
spec:
  image: registry.example.com/shop
  interval: 5m
  exclusionList: [^nightly-]
