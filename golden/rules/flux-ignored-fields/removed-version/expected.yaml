apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: billing
spec:
  driftDetection:
    mode: enabled
    ignore:
      - paths: ["/spec/defaultBackend/service/name"]
        target:
          group: networking.k8s.io
          version: v1
          kind: Ingress
      - paths: [/spec/suspend]
        target: {version: v1, kind: CronJob}
