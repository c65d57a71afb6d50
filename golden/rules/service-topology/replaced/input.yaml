apiVersion: v1
kind: Service
metadata:
  name: hinted
  annotations:
    service.kubernetes.io/topology-aware-hints: Auto
spec:
  ports:
    - port: 8080
---
apiVersion: v1
kind: Service
metadata:
  name: both
  annotations:
    service.kubernetes.io/topology-aware-hints: Auto
    service.kubernetes.io/topology-mode: Auto
spec:
  ports:
    - port: 8080
---
apiVersion: v1
kind: Service
metadata:
  name: close
spec:
  trafficDistribution: PreferClose
  ports:
    - port: 8080
