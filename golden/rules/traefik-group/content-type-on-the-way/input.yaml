apiVersion: traefik.containo.us/v1alpha1
kind: Middleware
metadata:
  name: no-sniffing
spec:
  contentType: {}
