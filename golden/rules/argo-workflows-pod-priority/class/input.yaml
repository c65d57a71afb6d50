apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: {name: backup}
spec:
  podPriorityClassName: batch
