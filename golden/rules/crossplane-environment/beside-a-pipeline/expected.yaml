apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: bucket
spec:
  compositeTypeRef: {apiVersion: example.com/v1, kind: XBucket}
  mode: Pipeline
  pipeline:
    - step: environment-configs
      functionRef:
        name: function-environment-configs
      input:
        apiVersion: environmentconfigs.fn.crossplane.io/v1beta1
        kind: Input
        # Shared by all teams.
        spec:
          defaultData: {region: eu-west-1}
          policy:
            resolution: Optional
          environmentConfigs:
            - ref: {name: account}
              type: Reference
    - step: render
      functionRef: {name: function-go-templating}
