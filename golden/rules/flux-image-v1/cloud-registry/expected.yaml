apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageRepository
metadata:
  name: by-a-flag
spec:
  image: 111122223333.dkr.ecr.eu-west-1.amazonaws.com/billing
  interval: 5m
---
apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageRepository
metadata:
  name: names-its-cloud
spec:
  image: billing.azurecr.io/billing
  provider: azure
  interval: 5m
