apiVersion: source.toolkit.fluxcd.io/v1beta2
kind: OCIRepository
metadata:
  name: shop
spec:
  interval: 5m
  url: oci://example.com/shop
