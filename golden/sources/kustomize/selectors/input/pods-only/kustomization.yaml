resources:
  - ../base
labels:
  - pairs: {stage: test}
    includeTemplates: true
