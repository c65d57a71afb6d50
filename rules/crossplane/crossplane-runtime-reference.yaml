summary: A package now names a DeploymentRuntimeConfig, in runtimeConfigRef.
link: https://docs.crossplane.io/latest/guides/upgrade-to-crossplane-v2/
explanation: |
  It changes only together with the ControllerConfig that it names.
example: |
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata:
    name: provider-aws-s3
  spec:
    package: example.com/provider-aws-s3:v1.21.0
    controllerConfigRef: {name: debug}
  ---
  apiVersion: pkg.crossplane.io/v1beta1
  kind: DeploymentRuntimeConfig
  metadata:
    name: debug
match:
  pkg.crossplane.io/*: [Function, Provider]
together:
  match: {pkg.crossplane.io/*: [ControllerConfig, DeploymentRuntimeConfig]}
  at: spec.controllerConfigRef
since: runtime-configs
breaks_in: v2
steps:
  - move: {spec.controllerConfigRef: spec.runtimeConfigRef}
