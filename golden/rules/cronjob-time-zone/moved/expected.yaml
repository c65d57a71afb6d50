apiVersion: batch/v1
kind: CronJob
metadata:
  name: invoices
spec:
  schedule: "0 6 * * *"
  timeZone: Europe/Oslo
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - {name: run, image: busybox}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: variable
spec:
  schedule: "TZ=${ZONE} 0 6 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - {name: run, image: busybox}
