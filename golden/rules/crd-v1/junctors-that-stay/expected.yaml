apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: routes.example.com
spec:
  group: example.com
  names:
    kind: Route
    plural: routes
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
            spec:
              type: object
              oneOf:
                - required: [host]
                - required: [address]
                  properties:
                    address:
                      pattern: ^[0-9.]+$
              x-kubernetes-preserve-unknown-fields: true
              properties:
                host:
                  type: string
                  anyOf:
                    - {format: hostname}
                    - {format: ipv4}
                port:
                  anyOf:
                    - type: integer
                    - type: string
                  x-kubernetes-int-or-string: true
                targetPort:
                  x-kubernetes-int-or-string: true
                retries:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    attempts:
                      type: integer
                  allOf:
                    - properties:
                        attempts: {minimum: 1}
                address:
                  x-kubernetes-preserve-unknown-fields: true
