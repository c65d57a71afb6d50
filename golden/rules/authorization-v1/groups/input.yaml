apiVersion: authorization.k8s.io/v1beta1
kind: SubjectAccessReview
spec:
  user: jane
  group: [developers]
  resourceAttributes:
    group: apps
    resource: deployments
    verb: get
