apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  name: office-only
spec:
  ipAllowList:
    sourceRange: [192.0.2.0/24]
---
apiVersion: traefik.io/v1alpha1
kind: MiddlewareTCP
metadata:
  name: office-only
spec:
  ipWhiteList:
    sourceRange: [192.0.2.0/24]
