apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: no-host-pid
spec:
  background: false
  validationFailureAction: Audit
  validationFailureActionOverrides:
    - action: Enforce
      namespaces: [shop]
  rules:
    - name: host-pid
      match:
        any:
          - resources:
              kinds: [Pod]
              selector:
                matchExpressions:
                  - {key: app, operator: NotIn, values: [db]}
      exclude:
        any:
          - subjects:
              - {kind: ServiceAccount, namespace: ops, name: debug-*}
              - {kind: Group, name: system:masters}
      validate:
        allowExistingViolations: false
        message: The host's processes are private.
        pattern:
          spec:
            =(hostPID): false
---
apiVersion: kyverno.io/v1
kind: Policy
metadata:
  name: named-apps
  namespace: shop
spec:
  rules:
    - name: app-label
      match:
        any:
          - resources:
              kinds: [Pod, apps/v1/Deployment]
              names: [r1*]
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              app: web*
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: no-exec
spec:
  background: false
  rules:
    - name: gold
      match:
        any:
          - resources:
              kinds: [Pod/exec]
              namespaceSelector:
                matchLabels:
                  tier: gold
      validate:
        failureAction: Enforce
        message: Nobody opens a shell here.
        deny: {}
