apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: database
spec:
  compositeTypeRef: {apiVersion: example.com/v1, kind: XDatabase}
  mode: Pipeline
  pipeline:
    - step: environment-configs
      functionRef:
        name: function-environment-configs
      input:
        apiVersion: environmentconfigs.fn.crossplane.io/v1beta1
        kind: Input
        spec:
          environmentConfigs:
            - ref: {name: account}
              type: Reference
    - step: patch-and-transform
      functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        environment:
          patches:
            - fromFieldPath: spec.size
              toFieldPath: size
              type: FromCompositeFieldPath
        patchSets:
          - name: tags
            patches:
              - fromFieldPath: spec.tags
                toFieldPath: spec.forProvider.tags
                type: FromCompositeFieldPath
                policy:
                  toFieldPath: MergeObjects
        # One instance for now.
        resources:
          - name: instance  # do not rename
            base:
              apiVersion: rds.aws.upbound.io/v1beta1
              kind: Instance
            patches:
              - {type: PatchSet, patchSetName: tags}
              - fromFieldPath: spec.groups
                type: FromCompositeFieldPath
                policy:
                  toFieldPath: ForceMergeObjectsAppendArrays
              - fromFieldPath: spec.zones
                type: FromCompositeFieldPath
                policy:
                  toFieldPath: MergeObjectsAppendArrays
              - fromFieldPath: spec.labels
                type: FromCompositeFieldPath
                policy:
                  toFieldPath: ForceMergeObjects
              - fromFieldPath: spec.size
                type: FromCompositeFieldPath
                transforms:
                  - type: match
                    match:
                      patterns:
                        - {literal: small, result: 1, type: literal}
                  - type: math
                    math:
                      multiply: 20
                      type: Multiply
                  - type: string
                    string:
                      fmt: |-
                        %dGi
                      type: Format
            connectionDetails:
              - fromConnectionSecretKey: password
                type: FromConnectionSecretKey
                name: password
              - {name: port, value: "5432", type: FromValue}
              - {name: host, fromFieldPath: status.atProvider.address, type: FromFieldPath}
            readinessChecks:
              - type: MatchCondition
                matchCondition: {type: Synced, status: "True"}
