summary: A CronWorkflow's schedule is now a list, schedules.
link: https://argo-workflows.readthedocs.io/en/latest/deprecations/
explanation: |
  Where both were set, only schedule counted, so it replaces the list.
example: |
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata:
    name: nightly
  spec:
    schedule: "0 2 * * *"
    workflowSpec:
      workflowTemplateRef: {name: backup}
match:
  argoproj.io/v1alpha1: [CronWorkflow]
since: lists
breaks_in: v4
steps:
  - each: spec
    when: {schedule: {exists: true}}
    steps:
      - prune: schedule
      - {when: {schedules: {exists: true}, schedule: {empty: false}}, remove: schedules}
      - move: {schedule: schedules.0}
