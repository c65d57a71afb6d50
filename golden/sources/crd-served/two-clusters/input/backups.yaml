apiVersion: example.com/v1beta1
kind: Backup
metadata:
  name: both
spec:
  schedule: "@daily"  # at midnight
---
apiVersion: example.com/v1
kind: Backup
metadata:
  name: staging-only
spec:
  schedule: "@daily"  # at midnight
