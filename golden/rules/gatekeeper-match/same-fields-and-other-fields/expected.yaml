apiVersion: constraints.gatekeeper.sh/v1beta1
kind: ReplicaLimits
metadata:
  name: at-most-ten
spec:
  match:
    kinds:
      - apiGroups: ["extensions"]
        kinds: ["Deployment", "ReplicaSet"]
      - apiGroups: [apps]
        kinds: ["Deployment", "ReplicaSet"]
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: NoDefaultBackend
metadata:
  name: everywhere
spec:
  match:
    kinds:
      - apiGroups: [extensions]
        kinds: [Ingress]
---
apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: one-at-a-time
spec:
  applyTo:
    - groups: [batch]
      kinds: [CronJob]
      versions: [v1beta1]
    - groups: [batch]
      kinds: [CronJob]
      versions: [v1]
  location: spec.concurrencyPolicy
  parameters:
    assign: {value: Forbid}
