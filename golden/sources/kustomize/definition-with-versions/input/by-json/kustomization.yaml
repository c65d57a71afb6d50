resources: [../base]
patches:
  - target: {kind: CustomResourceDefinition}
    patch: |-
      - op: add
        path: /spec/validation/openAPIV3Schema/required
        value: [spec]
      - op: add
        path: /spec/subresources
        value: {status: {}}
