apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: everything-in-extensions
rules:
  - apiGroups: [extensions]
    resources: ["*"]
    verbs: [get, list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: never-had-statefulsets
rules:
  - apiGroups: [extensions]
    resources: [deployments, statefulsets]
    resourceNames: [web]
    verbs: [patch]
