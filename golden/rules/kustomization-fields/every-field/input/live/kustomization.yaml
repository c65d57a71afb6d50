# Production.
namespace: books
bases:
  - ../base  # shared
resources:
  - account.yaml
commonLabels:
  # Selectors have this too.
  stage: live
patches:
  - target: {kind: Deployment}
    patch: |-
      - {op: replace, path: /spec/replicas, value: 4}
patchesStrategicMerge:
  # Runs first.
  - replicas.yaml
  - |-
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: ledger}
    spec: {minReadySeconds: 5}
patchesJson6902:
  # Runs last.
  - target: {group: apps, version: v1, kind: Deployment, name: ledger}
    patch: |-
      - {op: replace, path: /spec/replicas, value: 6}
