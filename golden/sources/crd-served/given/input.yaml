apiVersion: example.com/v1alpha1
kind: Backup
metadata:
  name: not-served
spec:
  schedule: "@daily"  # at midnight
