apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: {{ .Release.Name }}-bucket
spec:
  compositeTypeRef:
    apiVersion: example.com/v1
    kind: XBucket
  mode: Pipeline
  pipeline:
    - step: patch-and-transform
      functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: bucket
            base:
              apiVersion: s3.aws.upbound.io/v1beta1
              kind: Bucket
              spec:
                forProvider:
                  region: {{ .Values.region }}
            patches:
              - fromFieldPath: spec.tags
                toFieldPath: spec.forProvider.tags
                type: FromCompositeFieldPath
