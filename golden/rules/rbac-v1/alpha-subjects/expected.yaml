apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: reader
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
subjects:
  - kind: ServiceAccount
    name: dashboard
    namespace: default
  - kind: Group
    apiGroup: rbac.authorization.k8s.io
    name: developers
  - kind: Group
    name: "system:authenticated"
