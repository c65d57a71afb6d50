apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  serviceAccountName: web
  containers:
    - name: web
      image: example.com/web:1.0
---
apiVersion: v1
kind: PodTemplate
metadata:
  name: web
template:
  spec:
    serviceAccountName: web
    containers:
      - name: web
        image: example.com/web:1.0
---
apiVersion: v1
kind: ReplicationController
metadata:
  name: web
spec:
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: example.com/web:1.0
      serviceAccountName: web
---
apiVersion: apps/v1
kind: ReplicaSet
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
      containers:
        - name: web
          image: example.com/web:1.0
      serviceAccountName: web
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: store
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
      serviceAccountName: store
---
apiVersion: batch/v1
kind: Job
metadata:
  name: import
spec:
  template:
    metadata:
      labels:
        app: import
    spec:
      containers:
        - name: import
          image: example.com/import:1.0
      restartPolicy: Never
      serviceAccountName: import
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: report
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        metadata:
          labels:
            app: report
        spec:
          containers:
            - name: report
              image: example.com/report:1.0
          restartPolicy: Never
          serviceAccountName: report
