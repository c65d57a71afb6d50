apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: bucket}
spec:
  environment:
    defaultData: {region: eu-west-1}
  mode: Pipeline
