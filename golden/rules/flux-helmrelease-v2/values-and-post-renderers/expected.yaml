apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: shop
spec:
  interval: 10m
  chart:
    spec:
      chart: ./chart
      valuesFiles:
        - ./chart/values-prod.yaml
      sourceRef: {kind: GitRepository, name: shop}
  values:
    valuesFile: belongs to the chart
    domain: ${DOMAIN}
  postRenderers:
    - kustomize:
        patches:
          - patch: |-
              apiVersion: v1
              kind: Service
              metadata:
                name: shop
                annotations:
                  example.com/domain: ${DOMAIN}
          - target: {version: v1, kind: Service, name: shop}
            patch: |-
              - op: add
                path: /spec/type
                value: NodePort
