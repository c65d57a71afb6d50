apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: routes.example.com
spec:
  group: example.com
  names:
    kind: Route
    plural: routes
  scope: Namespaced
  version: v1
  validation:
    openAPIV3Schema:
      type: object
      properties:
        spec:
          type: object
          oneOf:
            - required: [host]
              description: By name.
            - required: [address]
              properties:
                address:
                  pattern: ^[0-9.]+$
          properties:
            host:
              anyOf:
                - {type: string, format: hostname}
                - {type: string, format: ipv4}
            port:
              anyOf:
                - type: integer
                - type: string
            targetPort:
              oneOf:
                - type: string
                - type: integer
            retries:
              allOf:
                - type: object
                  properties:
                    attempts: {type: integer, minimum: 1}
