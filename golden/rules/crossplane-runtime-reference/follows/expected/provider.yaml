apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata: {name: provider-aws-s3}
spec:
  package: example.com/provider-aws-s3:v1.21.0
  runtimeConfigRef:
    name: debug
