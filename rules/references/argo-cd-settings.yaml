summary: Argo CD's settings name a group or a field that has moved.
link: https://argo-cd.readthedocs.io/en/stable/operator-manual/argocd-cm-yaml/
explanation: |
  The settings are read in argocd-cm, and in the operator's ArgoCD object. A customization moves to
  the key of the new group, with its JSON pointers and jq paths. A health check or an action in Lua
  that names a moved field is left to you. Inclusions and exclusions gain the new group.
example: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: argocd-cm
  data:
    resource.customizations.ignoreDifferences.extensions_Deployment: |
      jsonPointers:
        - /spec/replicas
match:
  v1: [ConfigMap]
  argoproj.io/*: [ArgoCD]
steps:
  - each: [data, spec.extraConfig]
    when: {'"resource.customizations.*"': {exists: true}}
    call: follow-customizations
    with: &fields {pointers: [jsonPointers], jq: [jqPathExpressions]}
  - each:
      - data."resource.customizations"
      - spec.extraConfig."resource.customizations"
      - spec.resourceCustomizations
    call: follow-customizations
    with: *fields
  - each: spec.resourceIgnoreDifferences.resourceIdentifiers
    call: follow-kinds
    with: {pointers: [customization.jsonPointers], jq: [customization.jqPathExpressions]}
  - each:
      - data."resource.exclusions"
      - data."resource.inclusions"
      - spec.extraConfig."resource.exclusions"
      - spec.extraConfig."resource.inclusions"
      - spec.resourceExclusions
      - spec.resourceInclusions
    call: extend-kinds
    with: {keys: [apiGroups, kinds]}
    review: Argo CD included or excluded kinds under their old group only, and now under the new group too
    advice: Check that it should still manage, or still ignore, these objects.
