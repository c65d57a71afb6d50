apiVersion: batch/v1
kind: Job
metadata:
  name: import
spec:
  manualSelector: true
  selector:
    matchLabels:
      app: import
  template:
    metadata:
      labels:
        app: import
    spec:
      restartPolicy: Never
      containers:
        - name: import
          image: busybox:1.36
