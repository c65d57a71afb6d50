apiVersion: rbac.authorization.k8s.io/v1beta1
kind: RoleList
items:
  - apiVersion: rbac.authorization.k8s.io/v1beta1
    kind: Role
    metadata: {name: reader}
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get]}
