resources:
- ../base
labels:
- pairs: {stage: live}
  includeSelectors: true
patches:
- patch: |-
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: ledger}
    spec: {replicas: 2}
- target:
    kind: Deployment
    name: ledger
  patch: |-
    # Keeps the object as it was built under its old API.
    - op: remove
      path: /spec/selector/matchLabels/app
- target: {group: apps, version: v1, kind: Deployment, name: ledger}
  patch: |-
    - {op: add, path: /spec/paused, value: true}
