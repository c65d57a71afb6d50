apiVersion: batch/v1
kind: CronJob
metadata:
  name: spare
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: spare
              image: registry.example.com/spare:1
