apiVersion: apps/v1beta1
kind: StatefulSet
metadata:
  name: default
spec:
  serviceName: store
  template:
    metadata:
      labels:
        app: store
    spec:
      containers:
        - name: store
          image: example.com/store:1.0
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 1Gi
---
apiVersion: apps/v1beta1
kind: StatefulSet
metadata:
  name: rolling
spec:
  serviceName: store
  updateStrategy:
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: store
    spec:
      containers:
        - name: store
          image: example.com/store:1.0
---
apiVersion: apps/v1beta2
kind: StatefulSet
metadata:
  name: rolled-by-default
spec:
  serviceName: store
  selector:
    matchLabels:
      app: store
  template:
    metadata:
      labels:
        app: store
    spec:
      containers:
        - name: store
          image: example.com/store:1.0
