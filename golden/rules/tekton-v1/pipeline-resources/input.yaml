apiVersion: tekton.dev/v1beta1
kind: Task
metadata: {name: build}
spec:
  resources:
    inputs:
      - {name: source, type: git}
  steps:
    - image: golang
