apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: report
spec:
  schedule: "CRON_TZ=Europe/Oslo 0 3 * * *"  # before the shops open
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: report
              image: busybox:1.36
