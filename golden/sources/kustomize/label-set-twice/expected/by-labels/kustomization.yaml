# Kustomize changes the pods' label too, since it added both as one.
resources: [../base]
labels:
  - pairs: {stage: live}
patchesJson6902:
  - target:
      kind: Deployment
      name: ledger
    patch: |-
      # Keeps the object as it was built under its old API.
      - op: replace
        path: /spec/selector/matchLabels/stage
        value: live
