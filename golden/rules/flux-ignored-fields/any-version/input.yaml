apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: billing
spec:
  driftDetection:
    ignore:
      - paths: [/spec/replicas]
        target: {kind: (Deployment|StatefulSet)}
      - paths: [/spec/replicas]
        target: {group: apps, version: v1, kind: Deployment}
      - paths: [/metadata/annotations]
