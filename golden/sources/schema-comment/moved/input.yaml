# yaml-language-server: $schema=https://schemas.example.com/v1.20.0/cronjob-batch-v1beta1.json
apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: nightly
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - {name: run, image: busybox}
---
# yaml-language-server: $schema=https://schemas.example.com/configmap-v1.json
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
