apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: aws
  annotations:
    eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/crossplane
spec:
  deploymentTemplate:
    metadata:
      annotations:
        eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/crossplane
    spec:
      replicas: 1
      selector: {}
      template:
        spec:
          securityContext:
            fsGroup: 2000  # to read the token
          serviceAccountName: provider-aws
          containers:
          - name: package-runtime
            args: [--debug]
  serviceAccountTemplate:
    metadata:
      name: provider-aws
      annotations:
        eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/crossplane
  serviceTemplate:
    metadata:
      annotations:
        eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/crossplane
