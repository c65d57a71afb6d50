apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: queue
spec:
  compositeTypeRef: {apiVersion: example.com/v1, kind: XQueue}
  mode: Pipeline
  pipeline:
    - step: render
      functionRef: {name: function-patch-and-transform}
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: queue
            base: {apiVersion: sqs.aws.upbound.io/v1beta1, kind: Queue}
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: spec.tags
                toFieldPath: spec.forProvider.tags
                policy:
                  mergeOptions: {keepMapValues: true}
