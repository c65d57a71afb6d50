# Deletes generated reports.
apiVersion: batch/v1
kind: CronJob
metadata: {name: unmarked}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: job, image: job}]}
