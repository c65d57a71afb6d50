resources: [../base]
patches:
  - target: {kind: Composition}
    patch: |
      - op: replace
        path: /spec/pipeline/0/input/resources/0/base/spec/forProvider/region
        value: us-east-1
