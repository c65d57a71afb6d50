apiVersion: coordination.k8s.io/v1alpha1
kind: LeaseCandidate
metadata:
  name: scheduler-a
spec:
  leaseName: scheduler
  binaryVersion: 1.31.0
  emulationVersion: 1.31.0
  preferredStrategies:
    - OldestEmulationVersion
