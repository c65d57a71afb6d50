apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: entries.example.org
spec:
  group: example.org
  names: {kind: Entry, plural: entries}
  scope: Namespaced
  versions:
    - {name: v1, served: true, storage: true}
    - {name: v2, served: true, storage: false}
  validation:
    openAPIV3Schema:
      type: object
      properties:
        spec: {type: object}
