resources: [../base]
patches:
  - target: {kind: CronWorkflow}
    patch: |
      - op: replace
        path: /spec/schedules/0
        value: "0 4 * * *"
