apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: deployer
rules:
  - apiGroups: ["extensions", "apps", "networking.k8s.io"]
    resources: ["deployments", "deployments/scale", "ingresses"]
    verbs: ["get", "update"]
  - apiGroups:
      - extensions
      - apps
    resources:
      - daemonsets
    verbs:
      - list
