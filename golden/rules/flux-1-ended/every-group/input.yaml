apiVersion: helm.fluxcd.io/v1
kind: HelmRelease
metadata:
  name: billing
spec:
  releaseName: billing
  chart: {git: "ssh://git@example.org/billing", path: chart}
---
apiVersion: flux.weave.works/v1beta1
kind: HelmRelease
metadata:
  name: ledger
spec:
  chart: {git: "ssh://git@example.org/ledger", path: chart}
---
apiVersion: helm.integrations.flux.weave.works/v1alpha2
kind: FluxHelmRelease
metadata:
  name: mail
spec:
  chartGitPath: mail
