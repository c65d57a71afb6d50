apiVersion: coordination.k8s.io/v1beta1
kind: Lease
metadata:
  name: leader
spec:
  leaseDurationSeconds: 15
