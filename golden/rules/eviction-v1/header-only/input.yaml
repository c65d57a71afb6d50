apiVersion: policy/v1beta1
kind: Eviction
metadata:
  name: web
  namespace: default
