title: Flux
addon: true
newest: "2.9"
milestones:
  no-image-alphas: "0.37"
  first-stable: "2.0"
  all-stable: "2.7"
  no-beta-fields: "2.8"
  no-betas: "2.9"
  no-autologin: "2.7"
  no-updated-in-templates: "2.7"
apis:
  source.toolkit.fluxcd.io/v1beta1:
    {kinds: [Bucket, GitRepository, HelmChart, HelmRepository], removed: "2.7"}
  source.toolkit.fluxcd.io/v1beta2:
    {kinds: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository], removed: "2.8"}
  source.toolkit.fluxcd.io/v1:
    - {kinds: [GitRepository], since: "2.0"}
    - {kinds: [HelmChart, HelmRepository], since: "2.3"}
    - {kinds: [Bucket], since: "2.4"}
    - {kinds: [OCIRepository], since: "2.6"}
  kustomize.toolkit.fluxcd.io/v1beta1: {kinds: [Kustomization], removed: "2.7"}
  kustomize.toolkit.fluxcd.io/v1beta2: {kinds: [Kustomization], removed: "2.8"}
  kustomize.toolkit.fluxcd.io/v1: {kinds: [Kustomization], since: "2.0"}
  helm.toolkit.fluxcd.io/v2beta1: {kinds: [HelmRelease], removed: "2.7"}
  helm.toolkit.fluxcd.io/v2beta2: {kinds: [HelmRelease], removed: "2.8"}
  helm.toolkit.fluxcd.io/v2: {kinds: [HelmRelease], since: "2.3"}
  notification.toolkit.fluxcd.io/v1beta1: {kinds: [Alert, Provider, Receiver], removed: "2.7"}
  notification.toolkit.fluxcd.io/v1beta2: {kinds: [Alert, Provider, Receiver], removed: "2.9"}
  notification.toolkit.fluxcd.io/v1beta3: {kinds: [Alert, Provider], since: "2.2"}
  notification.toolkit.fluxcd.io/v1: {kinds: [Receiver], since: "2.0"}
  # The alphas were gone by 0.37, and v1beta1 was there; either may be true of earlier releases.
  image.toolkit.fluxcd.io/v1alpha1:
    kinds: &image [ImagePolicy, ImageRepository, ImageUpdateAutomation]
    removed: "0.37"
  image.toolkit.fluxcd.io/v1alpha2: {kinds: *image, removed: "0.37"}
  image.toolkit.fluxcd.io/v1beta1: {kinds: *image, since: "0.37", removed: "2.7"}
  image.toolkit.fluxcd.io/v1beta2: {kinds: *image, removed: "2.9"}
  image.toolkit.fluxcd.io/v1: {kinds: *image, since: "2.7"}
