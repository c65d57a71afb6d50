apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  name: shop
spec:
  interval: 5m
  url: https://git.example.com/shop
  verify:
    mode: head
    secretRef: {name: signing-keys}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmChart
metadata:
  name: shop
spec:
  chart: ./chart
  interval: 5m
  sourceRef: {kind: GitRepository, name: shop}
  valuesFiles:
    - values.yaml
    - values-prod.yaml
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: Bucket
metadata:
  name: assets
spec:
  bucketName: assets
  endpoint: storage.example.com
  interval: 5m
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  name: charts
spec:
  url: https://charts.example.com
  accessFrom:
    namespaceSelectors:
      - matchLabels: {team: shop}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata:
  name: shop
spec:
  interval: 5m
  url: oci://registry.example.com/shop
