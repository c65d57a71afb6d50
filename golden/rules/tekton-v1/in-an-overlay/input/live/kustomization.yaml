resources: [../base]
patches:
  - target: {group: tekton.dev, version: v1beta1, kind: Task}
    patch: |
      - op: replace
        path: /spec/steps/0/resources/limits/memory
        value: 8Gi
