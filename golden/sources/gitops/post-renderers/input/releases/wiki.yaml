apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: wiki
spec:
  interval: 1h
  chart:
    spec:
      chart: wiki
      sourceRef: {kind: HelmRepository, name: charts}
  values:
    extraObjects:
      - apiVersion: extensions/v1beta1
        kind: Ingress
        metadata:
          name: wiki
        spec:
          backend:
            serviceName: wiki
            servicePort: 80
  postRenderers:
    - kustomize:
        patches:
          - target: {group: extensions, version: v1beta1, kind: Ingress, name: wiki}
            patch: |
              - {op: replace, path: /spec/backend/serviceName, value: live}
