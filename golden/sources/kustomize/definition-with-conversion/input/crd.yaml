apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: entries.example.org
spec:
  group: example.org
  names: {kind: Entry, plural: entries}
  scope: Namespaced
  preserveUnknownFields: false
  version: v1
  validation:
    openAPIV3Schema:
      type: object
