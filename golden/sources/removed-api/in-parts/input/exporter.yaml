resources:
  - groupVersionKind: {group: batch, version: v1beta1, kind: CronJob}
  - groupVersionKind: {group: batch, version: v1, kind: Job}
