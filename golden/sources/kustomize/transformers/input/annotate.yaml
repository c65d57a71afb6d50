apiVersion: builtin
kind: AnnotationsTransformer
metadata:
  name: owner
annotations:
  owner: books
fieldSpecs:
  - {group: extensions, kind: Ingress, path: metadata/annotations, create: true}
