apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: backups.example.com
spec:
  group: example.com
  names:
    kind: Backup
    plural: backups
  scope: Cluster
  version: v1beta1
  versions:
    - name: v1beta1
      served: true
      storage: true
    - name: v1alpha1
      served: false
      storage: false
  subresources:
    status: {}
  additionalPrinterColumns:
    - name: Schedule
      type: string
      JSONPath: .spec.schedule
  validation:
    openAPIV3Schema:
      properties:
        spec:
          required: [schedule]
          properties:
            schedule:
              type: string  # in cron's syntax
