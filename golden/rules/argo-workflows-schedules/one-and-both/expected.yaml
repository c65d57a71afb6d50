apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata: {name: nightly}
spec:
  schedules:
  # After the backup.
  - "0 2 * * *"
  workflowSpec:
    workflowTemplateRef: {name: report}
---
apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata: {name: both}
spec:
  schedules:
  - "@daily"
  workflowSpec:
    workflowTemplateRef: {name: report}
