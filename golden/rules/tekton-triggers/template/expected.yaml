apiVersion: triggers.tekton.dev/v1beta1
kind: TriggerTemplate
metadata: {name: on-push}
spec:
  params: [{name: account}]
  resourcetemplates:
    - apiVersion: tekton.dev/v1
      kind: PipelineRun
      metadata:
        generateName: release-
      spec:
        pipelineRef: {name: release}
        taskRunTemplate:
          serviceAccountName: $(tt.params.account)
