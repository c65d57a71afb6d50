resources:
  - ../base
namespace: books
labels:
  - pairs: {stage: live}
    includeSelectors: true
