apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: kube-system
spec:
  selector:
    matchLabels:
      app: agent
  template:
    metadata:
      labels:
        app: agent
      annotations:
        scheduler.alpha.kubernetes.io/critical-pod: ""
    spec:
      containers:
        - name: agent
          image: example.com/agent:1.0
---
apiVersion: v1
kind: Pod
metadata:
  name: dns
  namespace: kube-system
  annotations:
    scheduler.alpha.kubernetes.io/critical-pod: ""
    prometheus.io/scrape: "true"
spec:
  containers:
    - name: dns
      image: example.com/dns:1.0
---
apiVersion: v1
kind: Pod
metadata:
  name: never-was-critical
  namespace: default
  annotations:
    scheduler.alpha.kubernetes.io/critical-pod: ""
spec:
  containers:
    - name: web
      image: example.com/web:1.0
