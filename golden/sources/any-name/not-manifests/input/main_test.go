package main

const job = `
apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: fixture
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - {name: run, image: busybox}
`
