resources: [../base]
patches:
  - target: {kind: CustomResourceDefinition}
    patch: |-
      - op: add
        path: /spec/versions/0/schema/openAPIV3Schema/required
        value: [spec]
      - op: add
        path: /spec/versions/0/subresources
        value: {status: {}}
      - op: add
        path: /spec/versions/1/subresources
        value:
          status: {}
      - op: add
        path: /spec/versions/1/schema/openAPIV3Schema/required
        value:
        - spec
