summary: Flux's image automation moved to image.toolkit.fluxcd.io/v1, with the same fields.
link: https://fluxcd.io/flux/components/image/
explanation: |
  The same release dropped the controller's autologin flags. An ImageRepository that rested on one
  must name its cloud in spec.provider.
example: |
  apiVersion: image.toolkit.fluxcd.io/v1beta2
  kind: ImagePolicy
  metadata:
    name: shop
  spec:
    imageRepositoryRef:
      name: shop
    policy:
      semver:
        range: 1.x
match:
  image.toolkit.fluxcd.io/v1beta1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
  image.toolkit.fluxcd.io/v1beta2: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
to: image.toolkit.fluxcd.io/v1
steps:
  - when:
      spec.image: {written: '^[^/]*(\.dkr\.ecr\.[^/]+|\.azurecr\.\w+|\bgcr\.io|-docker\.pkg\.dev)/'}
      spec.provider: {exists: false}
      spec.secretRef: {exists: false}
      spec.serviceAccountName: {exists: false}
    breaks_in: no-autologin
    review: this scans a cloud registry with no credentials, and the controller no longer logs in by a flag
    advice: Unless the image is public, set spec.provider to aws, azure or gcp.
  - when:
      apiVersion: image.toolkit.fluxcd.io/v1beta1
      kind: ImageRepository
      spec.exclusionList: {exists: false}
    hint: an ImageRepository now skips tags that end in .sig, unless it has its own exclusionList
