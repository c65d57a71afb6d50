summary: CronJob moved to batch/v1, with the same fields.
link: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#cronjob-v125
example: |
  apiVersion: batch/v1beta1
  kind: CronJob
  metadata:
    name: report
  spec:
    schedule: "0 3 * * *"
    jobTemplate:
      spec:
        template:
          spec:
            restartPolicy: Never
            containers:
              - name: report
                image: busybox:1.36
match:
  batch/v1beta1: [CronJob]
to: batch/v1
