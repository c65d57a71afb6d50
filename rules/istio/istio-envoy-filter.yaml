summary: An EnvoyFilter uses the fields of Istio's first filter API, which are gone.
link: https://istio.io/latest/docs/reference/config/networking/envoy-filter/
explanation: |
  EnvoyFilter is still v1alpha3, so its header does not show the change. The API server drops the
  old fields, and the filter then does nothing.
example: |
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
match:
  networking.istio.io/*: [EnvoyFilter]
since: no-first-filter-api
breaks_in: no-first-filter-api
steps:
  - each: [spec.filters, spec.workloadLabels]
    manual: an EnvoyFilter no longer has filters and workloadLabels, and they are ignored
    advice: Write each filter as an item of spec.configPatches, and the labels under spec.workloadSelector.labels.
