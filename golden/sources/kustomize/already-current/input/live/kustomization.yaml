resources: [../base]
labels:
  - pairs: {stage: live}
    includeSelectors: true
