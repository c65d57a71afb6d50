summary: A Composition's environment is now the input of the first step in its pipeline.
link: https://docs.crossplane.io/latest/composition/environment-configs/
explanation: |
  The step runs function-environment-configs, which must be installed. It looks the
  EnvironmentConfigs up at every reconciliation, as `resolve: Always` did.
example: |
  apiVersion: apiextensions.crossplane.io/v1
  kind: Composition
  metadata:
    name: bucket
  spec:
    compositeTypeRef: {apiVersion: example.com/v1, kind: XBucket}
    environment:
      environmentConfigs:
        - ref: {name: account}
    mode: Pipeline
    pipeline:
      - step: render
        functionRef: {name: function-go-templating}
match:
  apiextensions.crossplane.io/v1: [Composition]
since: extra-resources
breaks_in: no-native-environment
steps:
  - each: spec
    when: {mode: Pipeline, environment: {exists: true}, resources: {exists: false}}
    steps:
      - when: {environment.patches: {empty: false}}
        refuse: environment.patches has no effect beside a pipeline, and is gone
        advice: Move it to the input of function-patch-and-transform or remove it, and run kmigrate again.
      - remove: [environment.patches, environment.policy.resolve]
      - prune: [environment.*, environment]
      - when: {environment: {exists: true}}
        review: this Composition now needs the Function function-environment-configs
        advice: >-
          Install it under that name first, from the package
          crossplane-contrib/function-environment-configs. It picks the EnvironmentConfigs anew at
          every reconciliation.
        steps:
          - {each: environment.environmentConfigs.*, default: {type: Reference}}
          - move: {environment: environment.input.spec}
          - each: environment
            steps:
              - {set: {step: environment-configs, functionRef: {name: function-environment-configs}}, before: input}
              - {set: {input.apiVersion: environmentconfigs.fn.crossplane.io/v1beta1, input.kind: Input}, before: spec}
          - move: {environment: pipeline.0}
