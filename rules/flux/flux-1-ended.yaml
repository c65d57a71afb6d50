summary: Flux 1 and its Helm Operator have ended, and Flux 2 does not read their objects.
link: https://fluxcd.io/flux/migration/helm-operator-migration/
explanation: |
  A HelmRelease of Flux 2 names a source object in place of a repository's address, and takes over
  the Helm release only if its name and its storage namespace are the same. That needs a person.
  This needs no --addon.
example: |
  apiVersion: helm.fluxcd.io/v1
  kind: HelmRelease
  metadata:
    name: shop
  spec:
    chart:
      git: ssh://git@example.com/shop
      path: chart
always: true
match:
  helm.fluxcd.io/*: [HelmRelease]
  flux.weave.works/*: [HelmRelease]
  helm.integrations.flux.weave.works/*: [FluxHelmRelease]
steps:
  - breaks_in: first-stable
    manual: Flux 1 has ended, and nothing in Flux 2 reads this kind
    advice: >-
      Write a HelmRelease of helm.toolkit.fluxcd.io/v2 with the same release name, and a
      HelmRepository or GitRepository for its chart. Stop the Helm Operator before you delete this
      one, or it uninstalls the release.
