apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
spec:
  strategy:
    type: Recreate
    rollingUpdate: null
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  updateStrategy:
    type: RollingUpdate
