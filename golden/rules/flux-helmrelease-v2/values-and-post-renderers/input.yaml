apiVersion: helm.toolkit.fluxcd.io/v2beta1
kind: HelmRelease
metadata:
  name: shop
spec:
  interval: 10m
  chart:
    spec:
      chart: ./chart
      valuesFile: ./chart/values-prod.yaml
      sourceRef: {kind: GitRepository, name: shop}
  values:
    valuesFile: belongs to the chart
    domain: ${DOMAIN}
  postRenderers:
    - kustomize:
        patchesStrategicMerge:
          - apiVersion: v1
            kind: Service
            metadata:
              name: shop
              annotations:
                example.com/domain: ${DOMAIN}
        patchesJson6902:
          - target: {version: v1, kind: Service, name: shop}
            patch:
              - {op: add, path: /spec/type, value: NodePort}
