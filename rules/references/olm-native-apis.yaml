summary: An operator's ClusterServiceVersion requires an API that is removed.
link: https://olm.operatorframework.io/docs/concepts/crds/clusterserviceversion/
explanation: |
  OLM does not install an operator whose nativeAPIs are not all served. The list only says what the
  operator calls, so the operator itself must have moved too.
example: |
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata:
    name: backups.v1.0.0
  spec:
    nativeAPIs:
      - {group: batch, version: v1beta1, kind: CronJob}
match:
  operators.coreos.com/*: [ClusterServiceVersion]
steps:
  - each: spec.nativeAPIs
    call: follow-kinds
    with: {served: [leave]}
    review: this operator now requires the new API
    advice: Check that its image calls that one.
