summary: A reference to a ClusterTask finds nothing from Tekton 1.0.
link: https://tekton.dev/docs/pipelines/cluster-resolver/
example: |
  apiVersion: tekton.dev/v1
  kind: TaskRun
  metadata:
    name: lint
  spec:
    taskRef: {kind: ClusterTask, name: lint}
match:
  tekton.dev/*: [Pipeline, PipelineRun, TaskRun]
steps:
  - each: [spec, spec.pipelineSpec]
    steps:
      - each: [taskRef, tasks.*.taskRef, finally.*.taskRef]
        when: {kind: {placeholder: false, in: [ClusterTask]}}
        breaks_in: no-cluster-tasks
        manual: this refers to a ClusterTask, which Tekton 1.0 no longer has
        advice: "Use `resolver: cluster`, with the parameters kind, name and namespace of the Task that replaces it."
