apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: billing
spec:
  driftDetection:
    mode: enabled
    ignore:
      - paths: ["/spec/backend/serviceName"]
        target:
          group: extensions
          version: v1beta1
          kind: Ingress
      - paths: [/spec/suspend]
        target: {version: v1beta1, kind: CronJob}
