ingress:
  apiVersion: "networking.k8s.io/v1"
rbac:
  version: v1
workload: Deployment
legacyBudget: false
