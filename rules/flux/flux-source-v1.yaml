summary: Flux's sources moved to source.toolkit.fluxcd.io/v1, which dropped a few fields.
link: https://fluxcd.io/flux/components/source/api/v1/
explanation: |
  Each kind reached v1 in its own release. An object on v1 that still has the old fields, as
  `flux migrate` leaves it, is finished too.
example: |
  apiVersion: source.toolkit.fluxcd.io/v1beta2
  kind: GitRepository
  metadata:
    name: shop
  spec:
    gitImplementation: go-git
    interval: 5m
    url: https://git.example.com/shop
match:
  source.toolkit.fluxcd.io/v1beta1: [Bucket, GitRepository, HelmChart, HelmRepository]
  source.toolkit.fluxcd.io/v1beta2: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
to: source.toolkit.fluxcd.io/v1
unfinished:
  - spec.gitImplementation: {exists: true}
  - spec.valuesFile: {exists: true}
  - spec.accessFrom: {exists: true}
breaks_in: no-beta-fields
steps:
  - when: {spec.verify: {exists: true}, spec.verify.secretRef: {exists: false}, kind: GitRepository}
    refuse: v1 requires the Secret with the keys that commits are verified against
    advice: Add spec.verify.secretRef, and run kmigrate again.
  - remove: spec.gitImplementation
  - remove: spec.accessFrom
    unless: {kind: HelmRepository}
  - remove: spec.valuesFile
    when: {spec.valuesFile: {placeholder: false, in: [""]}}
  - move: {spec.valuesFile: spec.valuesFiles.0}
