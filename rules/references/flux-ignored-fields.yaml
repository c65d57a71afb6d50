summary: Flux ignores drift in a group, a version or a field that has moved.
link: https://fluxcd.io/flux/components/helm/helmreleases/#ignore-rules
explanation: |
  Such a rule matches nothing, so Flux undoes what a controller set, such as the replicas. Its
  target and its paths move once the old API is removed. Until then the chart may still render it.
example: |
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    name: shop
  spec:
    driftDetection:
      mode: enabled
      ignore:
        - paths: [/spec/minReplicas]
          target: {group: autoscaling, version: v2beta2, kind: HorizontalPodAutoscaler}
match:
  helm.toolkit.fluxcd.io/*: [HelmRelease]
steps:
  - each: spec.driftDetection.ignore
    call: follow-kinds
    with: {target: [target], pointers: [paths], served: [leave]}
