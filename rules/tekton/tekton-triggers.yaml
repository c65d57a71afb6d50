summary: The runs in a TriggerTemplate are migrated like any others.
link: https://tekton.dev/docs/triggers/triggertemplates/
explanation: |
  A parameter such as $(tt.params.account) is moved as it stands.
example: |
  apiVersion: triggers.tekton.dev/v1beta1
  kind: TriggerTemplate
  metadata:
    name: on-push
  spec:
    resourcetemplates:
      - apiVersion: tekton.dev/v1beta1
        kind: PipelineRun
        metadata:
          generateName: release-
        spec:
          pipelineRef: {name: release}
          serviceAccountName: builder
match:
  triggers.tekton.dev/*: [EventListener, Trigger, TriggerTemplate]
holds:
  - spec.resourcetemplates
  - spec.resourceTemplates
  - spec.template.spec.resourcetemplates
  - spec.triggers.*.template.spec.resourcetemplates
