summary: A new CronJob may not have TZ or CRON_TZ in its schedule from 1.29, and spec.timeZone takes its place.
link: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/#unsupported-timezone-specification
example: |
  apiVersion: batch/v1
  kind: CronJob
  metadata:
    name: invoices
  spec:
    schedule: CRON_TZ=Europe/Oslo 0 6 * * *
    jobTemplate:
      spec:
        template:
          spec:
            restartPolicy: Never
            containers:
              - name: invoices
                image: busybox:1.36
match:
  batch/v1: [CronJob]
keywords: [TZ=]
steps:
  - since: cron-zone-field
    breaks_in: cron-zone-refused
    when: {spec.schedule: {placeholder: false, matches: '^(CRON_)?TZ=\S+ '}, spec.timeZone: {exists: false}}
    steps:
      - copy: {spec.schedule: spec.timeZone}
        before: jobTemplate
      - replace:
          spec.timeZone: {'^(?:CRON_)?TZ=(\S+) .*': '\1'}
          spec.schedule: {'^(CRON_)?TZ=\S+ +': ""}
  - when: {spec.schedule: {written: '^(CRON_)?TZ='}}
    breaks_in: cron-zone-refused
    manual: from Kubernetes 1.29 a new CronJob may not have TZ or CRON_TZ in its schedule
    advice: Name the zone in spec.timeZone, which every cluster reads from 1.27.
