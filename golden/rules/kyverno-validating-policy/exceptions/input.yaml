apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: isolation
spec:
  rules:
    - name: host-pid
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        message: The host's processes are private.
        pattern:
          spec:
            =(hostPID): false
    - name: host-path
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        message: The host's files are private.
        pattern:
          spec:
            =(volumes):
              - X(hostPath): "null"
---
# The shop's agents watch their nodes.
apiVersion: kyverno.io/v2
kind: PolicyException
metadata:
  name: agents
  namespace: kyverno
spec:
  exceptions:
    - policyName: isolation
      ruleNames: [host-pid, autogen-host-pid]
  match:
    any:
      - resources:
          kinds: [Pod, Deployment, CronJob]
          namespaces: [shop]
---
apiVersion: kyverno.io/v2
kind: PolicyException
metadata:
  name: notes
  namespace: kyverno
spec:
  exceptions:
    - policyName: isolation
      ruleNames: ["*"]
    - policyName: kept-elsewhere
      ruleNames: ["*"]
  match:
    any:
      - resources:
          names: [r1*]
  conditions:
    all:
      - key: "{{ request.object.metadata.annotations.note || '' }}"
        operator: Equals
        value: ""
