apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: database
spec:
  compositeTypeRef: {apiVersion: example.com/v1, kind: XDatabase}
  environment:
    environmentConfigs:
      - ref: {name: account}
    patches:
      - fromFieldPath: spec.size
        toFieldPath: size
  patchSets:
    - name: tags
      patches:
        - fromFieldPath: spec.tags
          toFieldPath: spec.forProvider.tags
          policy:
            mergeOptions:
              keepMapValues: true
  # One instance for now.
  resources:
    - name: instance  # do not rename
      base:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
      patches:
        - {type: PatchSet, patchSetName: tags}
        - fromFieldPath: spec.groups
          policy:
            mergeOptions: {appendSlice: true}
        - fromFieldPath: spec.zones
          policy:
            mergeOptions: {appendSlice: true, keepMapValues: true}
        - fromFieldPath: spec.labels
          policy:
            mergeOptions: {}
        - fromFieldPath: spec.size
          transforms:
            - type: match
              match:
                patterns:
                  - {literal: small, result: 1}
            - type: math
              math:
                multiply: 20
            - type: string
              string:
                fmt: |-
                  %dGi
      connectionDetails:
        - fromConnectionSecretKey: password
        - {name: port, value: "5432"}
        - {name: host, fromFieldPath: status.atProvider.address}
      readinessChecks:
        - type: MatchCondition
          matchCondition: {type: Synced}
