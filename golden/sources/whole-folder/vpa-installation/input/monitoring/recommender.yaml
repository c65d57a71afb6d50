apiVersion: v1
kind: Service
metadata:
  name: vpa-recommender
  namespace: vpa
  labels:
    app: vpa-recommender
spec:
  selector:
    app: vpa-recommender
  ports:
    - {name: metrics, port: 80, targetPort: metrics}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: vpa-recommender
  namespace: vpa
spec:
  selector:
    matchLabels:
      app: vpa-recommender
  endpoints:
    - port: metrics
      interval: 30s
