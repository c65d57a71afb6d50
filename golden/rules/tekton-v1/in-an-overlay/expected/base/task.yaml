apiVersion: tekton.dev/v1
kind: Task
metadata:
  name: build
spec:
  steps:
    - name: compile
      image: golang
      computeResources:
        limits: {memory: 2Gi}
