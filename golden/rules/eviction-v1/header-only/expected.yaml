apiVersion: policy/v1
kind: Eviction
metadata:
  name: web
  namespace: default
