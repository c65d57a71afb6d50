apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: deployer
rules:
  - apiGroups: ["extensions"]
    resources: ["deployments", "deployments/scale", "ingresses"]
    verbs: ["get", "update"]
  - apiGroups:
      - extensions
    resources:
      - daemonsets
    verbs:
      - list
