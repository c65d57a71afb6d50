apiVersion: v1
kind: Pod
metadata:
  name: web
  annotations:
    prometheus.io/scrape: "true"
spec:
  containers:
    - name: web
      image: example.com/web:1.0
      securityContext:
        appArmorProfile:
          type: Localhost
          localhostProfile: deny-write
    - name: logs
      image: example.com/logs:1.0
      securityContext:
        readOnlyRootFilesystem: true
        appArmorProfile:
          type: RuntimeDefault
