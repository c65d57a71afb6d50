apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: billing
spec:
  values:
    autoscaling:
      target: {apiVersion: extensions/v1beta1, kind: Deployment, name: api}
