apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: bucket
spec:
  compositeTypeRef: {apiVersion: example.com/v1, kind: XBucket}
  # Shared by all teams.
  environment:
    defaultData: {region: eu-west-1}
    policy:
      resolution: Optional
      resolve: Always
    environmentConfigs:
      - ref: {name: account}
  mode: Pipeline
  pipeline:
    - step: render
      functionRef: {name: function-go-templating}
