summary: A Flux Kustomization checks the health of an object by an API that has moved.
link: https://fluxcd.io/flux/components/kustomize/kustomizations/#health-checks
explanation: |
  A check on a version that is not served never passes, and holds up whatever depends on the
  Kustomization. This needs no --addon flux: the API that goes away is the checked object's.
example: |
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    name: shop
  spec:
    healthChecks:
      - {apiVersion: apps/v1beta2, kind: Deployment, name: shop}
match:
  kustomize.toolkit.fluxcd.io/*: [Kustomization]
steps:
  - repoint: [spec.healthChecks.*, spec.healthCheckExprs.*]
