# Production.
namespace: books
resources:
  - account.yaml
  - ../base  # shared
labels:
  - pairs:
      # Selectors have this too.
      stage: live
    includeSelectors: true
patches:
  # Runs first.
  - path: replicas.yaml
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: ledger}
      spec: {minReadySeconds: 5}
  - target: {kind: Deployment}
    patch: |-
      - {op: replace, path: /spec/replicas, value: 4}
  # Runs last.
  - target: {group: apps, version: v1, kind: Deployment, name: ledger}
    patch: |-
      - {op: replace, path: /spec/replicas, value: 6}
