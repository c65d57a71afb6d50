apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: tag
spec:
  workloadLabels:
    app: shop
  filters:
    - filterName: envoy.lua
      filterType: HTTP
