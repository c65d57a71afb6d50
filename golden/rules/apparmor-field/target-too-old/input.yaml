apiVersion: v1
kind: Pod
metadata:
  name: web
  annotations:
    prometheus.io/scrape: "true"
    container.apparmor.security.beta.kubernetes.io/web: localhost/deny-write
    container.apparmor.security.beta.kubernetes.io/logs: runtime/default
spec:
  containers:
    - name: web
      image: example.com/web:1.0
    - name: logs
      image: example.com/logs:1.0
      securityContext:
        readOnlyRootFilesystem: true
