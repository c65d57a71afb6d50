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
        metadata:
          type: object
          properties:
            name: {type: string, maxLength: 40}
            labels: {type: object, required: [team]}
            annotations: {type: object}
        spec:
          type: object
          properties:
            hosts:
              oneOf:
                - type: string
                - type: array
            weight:
              type: int
            prefix:
              type: string
              pattern: ^(?!kube-)
            template:
              type: object
              anyOf:
                - properties:
                    metadata: {required: [name]}
            ports:
              type: array
              x-kubernetes-list-type: map
              x-kubernetes-list-map-keys: [port, protocol]
              items:
                type: object
                required: [port]
                properties:
                  port: {type: integer}
                  protocol: {type: string}
