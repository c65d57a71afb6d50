resources:
  - policy.yaml
commonLabels:
  team: books
