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
  version: v1
  validation:
    openAPIV3Schema:
      properties:
        apiVersion:
          description: The version of this schema.
        metadata:
        spec:
          properties:
            anything: {}
            blank:
            untyped:
              description: A size, as a number or with a unit.
            list:
              items:
                properties:
                  path: {type: string}
            listOfAnything:
              type: array
            map:
              type: object
              additionalProperties:
                type: object
            untypedMap:
              additionalProperties:
                type: string
            open:
              type: object
              additionalProperties: true
            closed:
              type: object
              additionalProperties: false
            properties:
              type: string
