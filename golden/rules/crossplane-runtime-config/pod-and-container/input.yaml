apiVersion: pkg.crossplane.io/v1alpha1
kind: ControllerConfig
metadata:
  name: aws
  annotations:
    eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/crossplane
spec:
  replicas: 1
  serviceAccountName: provider-aws
  podSecurityContext:
    fsGroup: 2000  # to read the token
  args: [--debug]
