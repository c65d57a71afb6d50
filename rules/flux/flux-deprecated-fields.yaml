summary: A Flux object has a field that is deprecated, or a commit message that no longer renders.
link: https://fluxcd.io/flux/components/image/imageupdateautomations/#message-template
example: |
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageUpdateAutomation
  metadata:
    name: shop
  spec:
    interval: 30m
    sourceRef:
      kind: GitRepository
      name: shop
    git:
      commit:
        author:
          email: flux@example.com
        messageTemplate: "{{ range .Updated.Images }}{{ println . }}{{ end }}"
match:
  helm.toolkit.fluxcd.io/v2: [HelmRelease]
  image.toolkit.fluxcd.io/*: [ImageUpdateAutomation]
  notification.toolkit.fluxcd.io/v1beta3: [Alert, Provider]
steps:
  - since: no-updated-in-templates
    each: spec.git.commit.messageTemplate
    steps:
      - when: {.: {written: '(?<!\.Values)\.Updated\b'}}
        manual: commit message templates no longer have .Updated, and the automation stalls on it
        advice: Use .Changed, as in {{ range .Changed.Changes }}{{ println .NewValue }}{{ end }}.
        breaks_in: no-updated-in-templates
      - when: {.: {written: '\.ImageResult\b'}}
        manual: commit message templates no longer have .Changed.ImageResult, and the automation stalls on it
        advice: Use .Changed.FileChanges, .Changed.Objects or .Changed.Changes.
        breaks_in: no-updated-in-templates
  - since: all-stable
    steps:
      - when: {spec.install.skipCRDs: {exists: true}}
        hint: a HelmRelease's install.skipCRDs is deprecated, and still works
        advice: Its successor is install.crds, set to Skip.
      - when: {spec.summary: {exists: true}}
        hint: an Alert's summary is deprecated, and still works
        advice: Its successor is eventMetadata.summary.
      - when: {spec.proxy: {exists: true}}
        hint: a Provider's proxy is deprecated, and still works
        advice: Its successor is proxySecretRef, which names a Secret with the address.
      - when: {spec.interval: {exists: true}, kind: Provider}
        hint: a Provider's interval is deprecated, and has no effect
