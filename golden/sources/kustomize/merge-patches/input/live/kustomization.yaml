resources:
  - ../base
patchesStrategicMerge:
  - patches.yaml
  - |-
    apiVersion: apps/v1beta2
    kind: Deployment
    metadata:
      name: debug
    $patch: delete
patches:
  - target: {kind: Deployment}
    patch: |-
      apiVersion: extensions/v1beta1
      kind: Deployment
      metadata:
        name: any
      spec:
        replicas: 3
