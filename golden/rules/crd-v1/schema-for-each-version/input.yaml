apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: backups.example.com
spec:
  group: example.com
  names:
    kind: Backup
    plural: backups
  scope: Namespaced
  preserveUnknownFields: true
  versions:
  - name: v2
    served: true
    storage: true
    additionalPrinterColumns:
    - {name: Size, type: integer, JSONPath: .spec.size}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
  - name: v1
    served: true
    storage: false
