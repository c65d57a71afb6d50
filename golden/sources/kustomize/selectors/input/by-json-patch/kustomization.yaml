resources:
  - ../base
patches:
  - target: {kind: Deployment}
    patch: |-
      - op: add
        path: /spec/template/metadata/labels/track
        value: preview
