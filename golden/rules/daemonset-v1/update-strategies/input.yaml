apiVersion: extensions/v1beta1
kind: DaemonSet
metadata:
  name: default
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
---
# Without a type, this block had no effect.
apiVersion: extensions/v1beta1
kind: DaemonSet
metadata:
  name: block-without-type
spec:
  updateStrategy:
    rollingUpdate:
      maxUnavailable: 2
  template:
    metadata:
      labels:
        app: agent
    spec:
      containers:
        - name: agent
          image: example.com/agent:1.0
---
apiVersion: extensions/v1beta1
kind: DaemonSet
metadata:
  name: rolling
spec:
  updateStrategy:
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: agent
    spec:
      containers:
        - name: agent
          image: example.com/agent:1.0
---
apiVersion: apps/v1beta2
kind: DaemonSet
metadata:
  name: rolled-by-default
spec:
  selector:
    matchLabels:
      app: agent
  template:
    metadata:
      labels:
        app: agent
    spec:
      containers:
        - name: agent
          image: example.com/agent:1.0
