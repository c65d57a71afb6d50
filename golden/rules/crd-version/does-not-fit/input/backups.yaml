apiVersion: example.com/v1alpha1
kind: Backup
metadata:
  name: pruned
spec:
  schedule: "@daily"
  retention: 7
---
apiVersion: example.com/v1alpha1
kind: Backup
metadata:
  name: refused
spec:
  keep: 0
