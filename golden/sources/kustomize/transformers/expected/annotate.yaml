apiVersion: builtin
kind: AnnotationsTransformer
metadata:
  name: owner
annotations:
  owner: books
fieldSpecs:
  - {group: networking.k8s.io, kind: Ingress, path: metadata/annotations, create: true}
