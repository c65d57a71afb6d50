resources: [../base]
patches:
  - target: {kind: Composition}
    patch: |
      - op: replace
        path: /spec/resources/0/base/spec/forProvider/region
        value: us-east-1
