apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.example.com
spec:
  group: example.com
  names:
    kind: Backup
    plural: backups
  scope: Namespaced
  version: v1
  validation:
    openAPIV3Schema:
      type: object
      properties:
        spec:
          type: object
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: restores.example.com
spec:
  group: example.com
  names:
    kind: Restore
    plural: restores
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
---
# Its schema was written for v1, and goes on pruning.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: snapshots.example.com
spec:
  group: example.com
  names:
    kind: Snapshot
    plural: snapshots
  scope: Namespaced
  version: v1
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
