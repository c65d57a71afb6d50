summary: podPriority is gone, for podPriorityClassName.
link: https://argo-workflows.readthedocs.io/en/latest/deprecations/
example: |
  apiVersion: argoproj.io/v1alpha1
  kind: WorkflowTemplate
  metadata:
    name: backup
  spec:
    podPriority: 1000
match:
  argoproj.io/v1alpha1: [ClusterWorkflowTemplate, CronWorkflow, Workflow, WorkflowTemplate]
steps:
  - each: [spec, spec.workflowSpec]
    when: {podPriority: {exists: true}}
    breaks_in: v4
    manual: Argo Workflows 4 has no podPriority
    advice: Create a PriorityClass with this value, and name it in podPriorityClassName.
