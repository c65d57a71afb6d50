apiVersion: tekton.dev/v1alpha1
kind: PipelineResource
metadata: {name: source}
