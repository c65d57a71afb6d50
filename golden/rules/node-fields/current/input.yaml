apiVersion: v1
kind: Node
metadata:
  name: worker-1
spec:
  unschedulable: true
