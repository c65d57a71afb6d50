apiVersion: tekton.dev/v1beta1
kind: ClusterTask
metadata: {name: lint}
