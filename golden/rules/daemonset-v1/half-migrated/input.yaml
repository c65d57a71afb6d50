apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  templateGeneration: 4
  template:
    metadata:
      labels:
        app: agent
    spec:
      containers:
        - name: agent
          image: example.com/agent:1.0
