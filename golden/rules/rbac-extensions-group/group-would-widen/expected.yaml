apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: everything-in-extensions
rules:
  - apiGroups: [extensions]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses, ingresses/status, networkpolicies]
    verbs: [get, list]
  - apiGroups: [apps]
    resources: [daemonsets, daemonsets/status, deployments, deployments/scale, deployments/status, replicasets, replicasets/scale, replicasets/status]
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
  - apiGroups: [apps]
    resources: [deployments]
    resourceNames: [web]
    verbs: [patch]
