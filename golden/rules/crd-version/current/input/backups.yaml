apiVersion: example.com/v1
kind: Backup
metadata:
  name: current
spec:
  schedule: "@daily"  # at midnight
