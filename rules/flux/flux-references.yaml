summary: A Flux object names another by an API that has moved.
link: https://fluxcd.io/flux/components/kustomize/kustomizations/#health-checks
explanation: |
  A health check on a version that is not served never passes, and a patch whose target names one
  matches nothing.
example: |
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    name: shop
  spec:
    interval: 10m
    prune: true
    sourceRef:
      kind: GitRepository
      name: shop
    healthChecks:
      - apiVersion: helm.toolkit.fluxcd.io/v2beta1
        kind: HelmRelease
        name: shop
match:
  "*.toolkit.fluxcd.io/*": [Alert, HelmChart, HelmRelease, ImageUpdateAutomation, Kustomization, Receiver]
steps:
  - repoint:
      - spec.chart.spec.sourceRef
      - spec.chartRef
      - spec.eventSources.*
      - spec.healthCheckExprs.*
      - spec.healthChecks.*
      - spec.resources.*
      - spec.sourceRef
  # The patched objects may live in another repository, and move at another time.
  - each: spec.patches.*.target
    since: first-stable
    when:
      group: {placeholder: false, matches: '\.toolkit\.fluxcd\.io$'}
      version: {placeholder: false, matches: '^v[12](alpha|beta)[12]$'}
    steps:
      - {when: {version: {matches: 'alpha|beta1'}}, remove: version, breaks_in: all-stable}
      - {when: {group: {matches: '^(image|notification)'}}, remove: version, breaks_in: no-betas}
      - {remove: version, breaks_in: no-beta-fields}
    review: this patch selected Flux objects of an old version, and now selects any version
    advice: Check the patch against the fields of the new version.
  - each: spec.patches.*
    since: first-stable
    when:
      target: {exists: false}
      patch: {written: '(?m)^apiVersion: *\W?\w+\.toolkit\.fluxcd\.io/v[12](alpha|beta)[12]'}
    hint: a patch with no target finds its Flux object by apiVersion, and fails once that moves
    advice: Give it a target with the kind and the name, which holds for any version.
