apiVersion: batch/v1
kind: CronJob
metadata: {name: sample}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: job, image: job}]}
