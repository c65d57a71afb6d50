apiVersion: tekton.dev/v1
kind: PipelineRun
metadata: {name: release}
spec:
  pipelineRef:
    resolver: bundles
    params:
      - name: bundle
        value: example.com/pipelines:3  # pinned
      - name: name
        value: release
      - name: kind
        value: pipeline
---
apiVersion: tekton.dev/v1
kind: Pipeline
metadata: {name: check}
spec:
  tasks:
    - name: lint
      taskRef:
        resolver: bundles
        params:
          - name: bundle
            value: example.com/tasks:3
          - name: name
            value: lint
          - name: kind
            value: task
