apiVersion: tekton.dev/v1beta1
kind: PipelineRun
metadata: {name: release}
spec:
  pipelineRef:
    name: release
    bundle: example.com/pipelines:3  # pinned
---
apiVersion: tekton.dev/v1beta1
kind: Pipeline
metadata: {name: check}
spec:
  tasks:
    - name: lint
      taskRef:
        kind: Task
        name: lint
        bundle: example.com/tasks:3
