summary: An audit policy names resources only in the extensions group, which they have left.
link: https://kubernetes.io/docs/tasks/debug/debug-cluster/audit/#audit-policy
explanation: |
  The policy is accepted, and requests for those resources fall through to a later rule.
example: |
  apiVersion: audit.k8s.io/v1
  kind: Policy
  rules:
    - level: RequestResponse
      resources:
        - group: extensions
          resources: [deployments]
match:
  audit.k8s.io/*: [Policy]
steps:
  - each: rules.*.resources
    when: {"*.group": extensions}
    unless: {"*.group": {in: [apps, networking.k8s.io]}}
    since: no-extensions-group
    breaks_in: no-extensions-group
    dead: this audit rule names the extensions group, and so matches no request on your cluster today
    manual: this audit rule names the extensions group, and no longer matches those requests
    advice: Name apps for workloads, and networking.k8s.io for Ingresses and NetworkPolicies.
