summary: The objects in a release's values are migrated like any others.
link: https://fluxcd.io/flux/components/helm/helmreleases/#values
explanation: |
  Many charts deploy what is listed under a key such as extraObjects or extraDeploy. Whatever has an
  apiVersion, a kind and metadata counts as an object, at any depth, and so does a string that holds
  one. This needs no --addon: the API that goes away is the held object's.
example: |
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    name: shop
  spec:
    values:
      extraObjects:
        - apiVersion: scheduling.k8s.io/v1beta1
          kind: PriorityClass
          metadata:
            name: shop
          value: 1000
match:
  helm.toolkit.fluxcd.io/*: [HelmRelease]
  argoproj.io/*: [Application, ApplicationSet]
  helm.cattle.io/*: [HelmChart, HelmChartConfig]
holds:
  - spec.values
  - spec.valuesContent
  - spec.source.helm."values*"
  - spec.sources.*.helm."values*"
  - spec.template.spec.source.helm."values*"
  - spec.template.spec.sources.*.helm."values*"
