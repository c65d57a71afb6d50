summary: Tekton's alpha kinds rest on inputs, outputs and PipelineResources.
link: https://tekton.dev/docs/pipelines/deprecations/
example: |
  apiVersion: tekton.dev/v1alpha1
  kind: PipelineResource
  metadata:
    name: source
match:
  tekton.dev/v1alpha1: [Condition, Pipeline, PipelineResource, PipelineRun, Run, Task, TaskRun]
manual: >-
  Write it anew for v1: inputs.params as params, PipelineResources as workspaces and tasks such as
  git-clone, a Condition as `when`, and a Run as a CustomRun.
