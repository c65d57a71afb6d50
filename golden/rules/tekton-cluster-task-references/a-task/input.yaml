apiVersion: tekton.dev/v1
kind: TaskRun
metadata: {name: lint}
spec:
  taskRef: {kind: Task, name: lint}
