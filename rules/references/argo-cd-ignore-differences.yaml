summary: An Application ignores differences in a group or a field that has moved.
link: https://argo-cd.readthedocs.io/en/stable/user-guide/diffing/
explanation: |
  Such an entry matches nothing, so the application is out of sync, and self-healing undoes what a
  controller set, such as the replicas. The entry moves to the new group, and its JSON pointers and
  jq paths to the new fields. While the old API is served, the old entry stays beside the new one.

  A jq expression that reads a moved field anywhere but in its last path is left to you.
example: |
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    name: shop
  spec:
    ignoreDifferences:
      - group: extensions
        kind: Ingress
        jsonPointers: [/spec/backend/serviceName]
match:
  argoproj.io/*: [Application, ApplicationSet]
steps:
  - each:
      - spec.ignoreDifferences
      - spec.template.spec.ignoreDifferences
      - spec.generators.**.template.spec.ignoreDifferences
    call: follow-kinds
    with: {pointers: [jsonPointers], jq: [jqPathExpressions]}
