apiVersion: example.com/v1alpha1
kind: Backup
metadata:
  name: not-served
spec:
  schedule: "@daily"  # at midnight
---
apiVersion: example.com/v1beta1
kind: Backup
metadata:
  name: deprecated
spec:
  schedule: "@daily"  # at midnight
---
apiVersion: example.com/v1
kind: Backup
metadata:
  name: current
spec:
  schedule: "@daily"  # at midnight
