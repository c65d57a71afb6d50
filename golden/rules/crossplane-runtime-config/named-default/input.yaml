apiVersion: pkg.crossplane.io/v1alpha1
kind: ControllerConfig
metadata: {name: default}
spec:
  args: [--debug]
