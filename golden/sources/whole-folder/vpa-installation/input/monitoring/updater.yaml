apiVersion: v1
kind: Service
metadata:
  name: vpa-updater
  namespace: vpa
  labels:
    app: vpa-updater
spec:
  selector:
    app: vpa-updater
  ports:
    - {name: metrics, port: 80, targetPort: metrics}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: vpa-updater
  namespace: vpa
spec:
  selector:
    matchLabels:
      app: vpa-updater
  endpoints:
    - port: metrics
      interval: 30s
