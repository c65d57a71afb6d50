apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
      annotations:
        seccomp.security.alpha.kubernetes.io/pod: docker/default
        container.seccomp.security.alpha.kubernetes.io/setup: unconfined  # mounts a disk
        container.seccomp.security.alpha.kubernetes.io/web: localhost/profiles/web.json
    spec:
      securityContext:
        runAsNonRoot: true
      initContainers:
        - name: setup
          image: example.com/setup:1.0
      containers:
        - name: web
          image: example.com/web:1.0
