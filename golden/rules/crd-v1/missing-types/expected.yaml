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
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
        properties:
          apiVersion:
            description: The version of this schema.
            type: string
          metadata:
            type: object
          spec:
            type: object
            x-kubernetes-preserve-unknown-fields: true
            properties:
              anything:
                x-kubernetes-preserve-unknown-fields: true
              blank:
                x-kubernetes-preserve-unknown-fields: true
              untyped:
                description: A size, as a number or with a unit.
                x-kubernetes-preserve-unknown-fields: true
              list:
                type: array
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    path: {type: string}
              listOfAnything:
                type: array
                items:
                  x-kubernetes-preserve-unknown-fields: true
              map:
                type: object
                additionalProperties:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              untypedMap:
                x-kubernetes-preserve-unknown-fields: true
                additionalProperties:
                  type: string
              open:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              closed:
                type: object
                additionalProperties: false
              properties:
                type: string
