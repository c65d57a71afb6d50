summary: ClusterTask is gone, for the cluster resolver.
link: https://tekton.dev/docs/pipelines/cluster-resolver/
example: |
  apiVersion: tekton.dev/v1beta1
  kind: ClusterTask
  metadata:
    name: lint
match:
  tekton.dev/v1alpha1: [ClusterTask]
  tekton.dev/v1beta1: [ClusterTask]
manual: >-
  Make it a v1beta1 Task in a shared namespace, refer to it with `resolver: cluster`, and run
  kmigrate again.
