apiVersion: monitoring.coreos.com/v1alpha1
kind: ServiceMonitor
metadata:
  name: shop
spec:
  selector:
    matchLabels: {app: shop}
  endpoints:
    - targetPort: 9090
