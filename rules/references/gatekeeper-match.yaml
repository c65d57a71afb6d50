summary: A Gatekeeper constraint or mutator matches a kind only under an API that it has left.
link: https://open-policy-agent.github.io/gatekeeper/website/docs/howto#the-match-field
explanation: |
  It is accepted, and no longer applies to those objects. Where the kind kept its fields, the new
  group or version is added. Where it did not, as for Ingress, the Rego or the location was written
  for the old fields, and needs a person.
example: |
  apiVersion: constraints.gatekeeper.sh/v1beta1
  kind: RequiredLabels
  metadata:
    name: team
  spec:
    match:
      kinds:
        - apiGroups: [extensions]
          kinds: [Deployment]
match:
  constraints.gatekeeper.sh/*: "*"
  mutations.gatekeeper.sh/*: [Assign, AssignImage, AssignMetadata, ModifySet]
  expansion.gatekeeper.sh/*: [ExpansionTemplate]
steps:
  - review: this matched a kind under its old API only, and now matches the new one too
    advice: Check that it should apply to these objects, and that its Rego does not test the group or the version.
    steps:
      - each: spec.match.kinds
        call: extend-kinds
        with: {keys: [apiGroups, kinds], reshaped: [report]}
      - each: spec.applyTo
        call: extend-kinds
        with: {keys: [groups, kinds, versions], reshaped: [report]}
