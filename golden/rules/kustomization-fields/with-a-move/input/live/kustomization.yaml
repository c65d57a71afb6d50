bases:
- ../base
commonLabels: {stage: live}
patchesStrategicMerge:
- |-
  apiVersion: apps/v1beta1
  kind: Deployment
  metadata: {name: ledger}
  spec: {replicas: 2}
patchesJson6902:
- target: {group: apps, version: v1beta1, kind: Deployment, name: ledger}
  patch: |-
    - {op: add, path: /spec/paused, value: true}
