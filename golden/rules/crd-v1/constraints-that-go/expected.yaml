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
            metadata:
              type: object
              properties:
                name: {type: string, maxLength: 40}
            spec:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                hosts:
                  x-kubernetes-preserve-unknown-fields: true
                weight:
                  x-kubernetes-preserve-unknown-fields: true
                prefix:
                  type: string
                template:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                ports:
                  type: array
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                    required: [port]
                    properties:
                      port: {type: integer}
                      protocol: {type: string}
