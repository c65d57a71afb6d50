apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  name: no-sniffing
spec:
  contentType:
    autoDetect: false
