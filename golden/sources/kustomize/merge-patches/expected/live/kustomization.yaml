resources:
  - ../base
patchesStrategicMerge:
  - patches.yaml
  - |-
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: debug
    $patch: delete
patches:
  - target: {kind: Deployment}
    patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: any
      spec:
        replicas: 3
