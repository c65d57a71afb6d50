apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: operator
rules:
  - apiGroups: [extensions]
    resources: ["*"]
    verbs: [get, list]
