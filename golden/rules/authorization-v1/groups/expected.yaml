apiVersion: authorization.k8s.io/v1
kind: SubjectAccessReview
spec:
  user: jane
  groups: [developers]
  resourceAttributes:
    group: apps
    resource: deployments
    verb: get
