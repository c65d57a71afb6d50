resources:
  - ../base
namespace: books
labels:
  - pairs: {stage: live}
    includeSelectors: true
patches:
  - target:
      kind: Deployment
      name: ledger
    patch: |-
      # Keeps the object as it was built under its old API.
      - op: remove
        path: /spec/selector/matchLabels/app
