apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: ledger
spec:
  strategy:
    type: Recreate
---
apiVersion: extensions/v1beta1
kind: DaemonSet
metadata:
  name: agent
spec:
  updateStrategy:
    type: RollingUpdate
