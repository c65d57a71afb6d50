apiVersion: kyverno.io/v2beta1
kind: GlobalContextEntry
metadata:
  name: deployments
spec:
  kubernetesResource: {group: apps, version: v1, resource: deployments}
