resources:
  - ../labelled
commonLabels:
  region: eu
