apiVersion: external-secrets.io/v1
kind: ClusterExternalSecret
metadata:
  name: registry
spec:
  namespaceSelectors:
    - matchLabels: {team: shop}
    - matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: In
          values: [build, test]
  externalSecretSpec:
    secretStoreRef: {kind: ClusterSecretStore, name: vault}
    dataFrom:
      - extract: {key: registry}
