apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: shop
spec:
  selector:
    matchLabels: {app: shop}
  scrapeFallbackProtocol: PrometheusText0.0.4
  podMetricsEndpoints:
    - targetPort: metrics
      bearerTokenSecret:
        name: scrape
        key: token
    - targetPort: 9090
      bearerTokenSecret: {key: ""}
      relabelings:
        - {targetLabel: endpoint, replacement: admin}
---
apiVersion: monitoring.coreos.com/v1
kind: Probe
metadata:
  name: shop
spec:
  prober: {url: "blackbox:9115"}
  bearerTokenSecret: {name: scrape, key: token}
