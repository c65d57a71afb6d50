summary: Argo CD's settings name a group or a field that has moved.
link: https://argo-cd.readthedocs.io/en/stable/operator-manual/argocd-cm-yaml/
explanation: |
  The settings are read in argocd-cm, in the operator's ArgoCD object, and under configs.cm in the
  values of Argo CD's chart. A customization moves to the key of the new group, with its JSON
  pointers and jq paths. A health check or an action in Lua that names a moved field is left to you.
  Inclusions and exclusions gain the new group.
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
  argoproj.io/*: [Application, ArgoCD]
  helm.toolkit.fluxcd.io/*: [HelmRelease]
steps:
  - each:
      - data
      - spec.extraConfig
      - spec.values.configs.cm
      - spec.source.helm.valuesObject.configs.cm
      - spec.sources.*.helm.valuesObject.configs.cm
    when: {'"resource.*"': {exists: true}}
    steps:
      - each: [., '"resource.customizations"']
        call: follow-customizations
        with: &fields {pointers: [jsonPointers], jq: [jqPathExpressions]}
      - each: ['"resource.exclusions"', '"resource.inclusions"']
        <<: &lists
          call: extend-kinds
          with: {keys: [apiGroups, kinds]}
          review: Argo CD included or excluded kinds under their old group only, and now under the new group too
          advice: Check that it should still manage, or still ignore, these objects.
  - each: [spec.resourceExclusions, spec.resourceInclusions]
    <<: *lists
  - each: spec.resourceCustomizations
    call: follow-customizations
    with: *fields
  - each: spec.resourceIgnoreDifferences.resourceIdentifiers
    call: follow-kinds
    with: {pointers: [customization.jsonPointers], jq: [customization.jqPathExpressions]}
  - each: [spec.resourceHealthChecks, spec.resourceActions]
    call: follow-kinds
    review: this Lua now runs on the kind's new group
    advice: Check it against the fields of the new version.
