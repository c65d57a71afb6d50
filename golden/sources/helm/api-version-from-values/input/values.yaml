ingress:
  apiVersion: "extensions/v1beta1"
rbac:
  version: v1beta1
workload: Deployment
legacyBudget: false
