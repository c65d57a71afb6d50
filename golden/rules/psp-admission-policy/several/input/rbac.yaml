apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: use-apps
rules:
  - apiGroups: [policy]
    resources: [podsecuritypolicies]
    resourceNames: [apps]
    verbs: [use]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: use-apps
  namespace: shop
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: use-apps}
subjects:
  - {kind: Group, name: "system:serviceaccounts:shop"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: use-10-node.agents
rules:
  - apiGroups: [policy]
    resources: [podsecuritypolicies]
    resourceNames: [10-node.agents]
    verbs: [use]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: use-10-node.agents
  namespace: shop
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: use-10-node.agents}
subjects:
  - {kind: ServiceAccount, name: agent}
