apiVersion: batch/v1
kind: CronJob
metadata:
  name: invoices
spec:
  schedule: "CRON_TZ=Europe/Oslo 0 6 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - {name: run, image: busybox}
