resources: [../base]
patches:
  - target: {kind: CronWorkflow}
    patch: |
      - op: replace
        path: /spec/schedule
        value: "0 4 * * *"
