apiVersion: traefik.containo.us/v1alpha1
kind: Middleware
metadata:
  name: no-sniffing
spec:
  contentType: {}
---
apiVersion: traefik.containo.us/v1alpha1
kind: Middleware
metadata:
  name: says-so
spec:
  contentType:
    autoDetect: false
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  name: written-for-traefik-3
spec:
  contentType: {}
