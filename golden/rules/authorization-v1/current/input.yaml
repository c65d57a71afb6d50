apiVersion: authorization.k8s.io/v1
kind: SubjectAccessReview
spec:
  groups: [developers]
  resourceAttributes: {group: apps, resource: deployments, verb: get}
