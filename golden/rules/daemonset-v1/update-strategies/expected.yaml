apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: default
spec:
  selector:
    matchLabels:
      app: agent
  updateStrategy:
    type: OnDelete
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
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: block-without-type
spec:
  updateStrategy:
    type: OnDelete
    rollingUpdate:
      maxUnavailable: 2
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
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: rolling
spec:
  updateStrategy:
    type: RollingUpdate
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
---
apiVersion: apps/v1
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
