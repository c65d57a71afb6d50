apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: shop
spec:
  selector:
    matchLabels: {app: shop}
  fallbackScrapeProtocol: PrometheusText0.0.4
  podMetricsEndpoints:
    - port: metrics
      authorization:
        credentials:
          name: scrape
          key: token
    - portNumber: 9090
      relabelings:
        - {targetLabel: endpoint, replacement: admin}
---
apiVersion: monitoring.coreos.com/v1
kind: Probe
metadata:
  name: shop
spec:
  prober: {url: "blackbox:9115"}
  authorization:
    credentials: {name: scrape, key: token}
