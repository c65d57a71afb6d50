summary: Istio retired Mixer, and every kind that configured it.
link: https://istio.io/latest/news/releases/1.8.x/announcing-1.8/upgrade-notes/
example: |
  apiVersion: config.istio.io/v1alpha2
  kind: rule
  metadata:
    name: count-requests
  spec:
    actions:
      - {handler: prometheus, instances: [requestcount]}
match:
  config.istio.io/v1alpha2: ["*"]
since: no-mixer
breaks_in: no-mixer
manual: Write metrics and logs as a Telemetry, and checks as a WasmPlugin or an EnvoyFilter.
