apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata: {name: nightly}
spec:
  # After the backup.
  schedule: "0 2 * * *"
  workflowSpec:
    workflowTemplateRef: {name: report}
---
apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata: {name: both}
spec:
  schedule: "@daily"
  schedules: ["@hourly"]
  workflowSpec:
    workflowTemplateRef: {name: report}
