apiVersion: storagemigration.k8s.io/v1beta1
kind: StorageVersionMigration
metadata:
  name: secrets
spec:
  resource:
    group: ""
    resource: secrets
