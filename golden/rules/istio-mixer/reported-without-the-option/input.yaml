apiVersion: config.istio.io/v1alpha2
kind: rule
metadata:
  name: count-requests
---
apiVersion: config.istio.io/v1alpha2
kind: prometheus
metadata:
  name: handler
