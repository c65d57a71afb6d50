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
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      initContainers:
        - name: setup
          image: example.com/setup:1.0
          securityContext:
            seccompProfile:
              type: Unconfined  # mounts a disk
      containers:
        - name: web
          image: example.com/web:1.0
          securityContext:
            seccompProfile:
              type: Localhost
              localhostProfile: profiles/web.json
