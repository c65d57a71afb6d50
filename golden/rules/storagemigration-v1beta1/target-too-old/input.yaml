apiVersion: storagemigration.k8s.io/v1alpha1
kind: StorageVersionMigration
metadata:
  name: secrets
spec:
  resource:
    group: ""
    version: v1
    resource: secrets
