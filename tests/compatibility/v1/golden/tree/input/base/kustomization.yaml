resources:
  - gadget.yaml
