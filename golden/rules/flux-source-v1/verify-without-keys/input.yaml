apiVersion: source.toolkit.fluxcd.io/v1beta2
kind: GitRepository
metadata:
  name: shop
spec:
  interval: 5m
  url: https://git.example.com/shop
  verify:
    mode: head
