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
steps:
  - since: cron-zone-refused
    when: {spec.schedule: {placeholder: false, matches: '^(CRON_)?TZ=\S+ '}, spec.timeZone: {exists: false}}
    note: From 1.29 a new CronJob may not have TZ or CRON_TZ in its schedule, so the zone moved to spec.timeZone.
    steps:
      - copy: {spec.schedule: spec.timeZone}
        before: jobTemplate
      - replace:
          spec.timeZone: {'^(?:CRON_)?TZ=(\S+) .*': '\1'}
          spec.schedule: {'^(CRON_)?TZ=\S+ +': ""}
