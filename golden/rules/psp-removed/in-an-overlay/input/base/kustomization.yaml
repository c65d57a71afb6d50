resources: [policy.yaml, rbac.yaml]
