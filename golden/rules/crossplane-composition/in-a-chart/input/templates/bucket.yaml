apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: {{ .Release.Name }}-bucket
spec:
  compositeTypeRef:
    apiVersion: example.com/v1
    kind: XBucket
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
