apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: shop
spec:
  selector:
    matchLabels: {app: shop}
  endpoints:
    - targetPort: metrics
      bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
    - port: admin
      bearerTokenSecret: {name: scrape, key: token}
      basicAuth:
        username: {name: scrape, key: user}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: shop
spec:
  selector:
    matchLabels: {app: shop}
  podMetricsEndpoints:
    - targetPort: 9090
