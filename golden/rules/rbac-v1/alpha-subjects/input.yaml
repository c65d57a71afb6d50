apiVersion: rbac.authorization.k8s.io/v1alpha1
kind: ClusterRoleBinding
metadata:
  name: reader
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
subjects:
  - apiVersion: v1
    kind: ServiceAccount
    name: dashboard
    namespace: default
  - kind: Group
    apiVersion: rbac.authorization.k8s.io/v1alpha1
    name: developers
  - kind: User
    name: "*"
