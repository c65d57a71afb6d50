apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: kilns.example.com
spec:
  group: example.com
  names:
    kind: Kiln
    plural: kilns
  scope: Namespaced
  version: v1
