apiVersion: batch/v1
kind: CronJob
metadata:
  name: close
spec:
  suspend: true
