apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: deployer
rules:
  - apiGroups: [extensions, apps]
    resources: [deployments]
    verbs: [update]
  - apiGroups: [extensions]
    resources: [ingresses]
    verbs: [get]
  - apiGroups: [networking.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [extensions]
    resources: [podsecuritypolicies]
    verbs: [use]
