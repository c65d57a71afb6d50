summary: Flux's image automation left its alpha versions.
link: https://fluxcd.io/flux/components/image/imageupdateautomations/
explanation: |
  From Flux 2.7, flux-image-v1 follows.
example: |
  apiVersion: image.toolkit.fluxcd.io/v1alpha2
  kind: ImageRepository
  metadata:
    name: shop
  spec:
    image: registry.example.com/shop
    interval: 5m
match:
  image.toolkit.fluxcd.io/v1alpha1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
  image.toolkit.fluxcd.io/v1alpha2: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
to: image.toolkit.fluxcd.io/v1beta1
unfinished: &first-shape
  - spec.checkout: {exists: true}
  - spec.commit: {exists: true}
  - spec.push: {exists: true}
breaks_in: no-image-alphas
steps:
  - when: *first-shape
    refuse: ImageUpdateAutomation changed shape after v1alpha1
    advice: >-
      Name the GitRepository in spec.sourceRef, and rewrite checkout, commit and push under
      spec.git. Then run kmigrate again.
