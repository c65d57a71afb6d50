apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: entries.example.org
spec:
  subresources:
    status: {}
