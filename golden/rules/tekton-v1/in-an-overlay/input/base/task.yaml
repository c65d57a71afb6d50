apiVersion: tekton.dev/v1beta1
kind: Task
metadata:
  name: build
spec:
  steps:
    - name: compile
      image: golang
      resources:
        limits: {memory: 2Gi}
