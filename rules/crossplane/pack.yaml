title: Crossplane
addon: true
newest: "2.3"
milestones:
  functions: "1.14"
  runtime-configs: "1.14"
  extra-resources: "1.15"
  no-native-environment: "1.18"
  v2: "2.0"
apis:
  pkg.crossplane.io/v1alpha1: {kinds: [ControllerConfig], removed: "2.0"}
  pkg.crossplane.io/v1beta1: {kinds: [DeploymentRuntimeConfig], since: "1.14"}
  secrets.crossplane.io/v1alpha1: {kinds: [StoreConfig], removed: "2.0"}
