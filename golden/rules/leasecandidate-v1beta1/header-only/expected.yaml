apiVersion: coordination.k8s.io/v1beta1
kind: LeaseCandidate
metadata:
  name: scheduler-a
spec:
  leaseName: scheduler
  binaryVersion: 1.32.0
  emulationVersion: 1.32.0
  strategy: OldestEmulationVersion
