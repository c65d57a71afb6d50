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
    spec:
      priorityClassName: system-node-critical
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
    prometheus.io/scrape: "true"
spec:
  priorityClassName: system-cluster-critical
  containers:
    - name: dns
      image: example.com/dns:1.0
---
apiVersion: v1
kind: Pod
metadata:
  name: never-was-critical
  namespace: default
spec:
  containers:
    - name: web
      image: example.com/web:1.0
