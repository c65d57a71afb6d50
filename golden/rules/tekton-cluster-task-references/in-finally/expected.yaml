apiVersion: tekton.dev/v1
kind: Pipeline
metadata: {name: check}
spec:
  finally:
    - name: lint
      taskRef: {kind: ClusterTask, name: lint}
