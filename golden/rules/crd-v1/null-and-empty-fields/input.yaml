apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: backups.example.com
spec:
  group: example.com
  names:
    kind: Backup
    plural: backups
  scope: ""
  version: v1
  versions: []
  subresources: {}
  additionalPrinterColumns: null
  validation: {}
---
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: restores.example.com
spec:
  group: example.com
  names:
    kind: Restore
    plural: restores
  scope:
  version: v1
  validation:
    openAPIV3Schema:
---
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: snapshots.example.com
spec:
  group: example.com
  names:
    kind: Snapshot
    plural: snapshots
  version: v1
  validation:
    openAPIV3Schema:
      properties:
