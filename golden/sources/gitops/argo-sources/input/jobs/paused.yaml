apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: close
spec:
  suspend: true
