apiVersion: external-secrets.io/v1
kind: ClusterExternalSecret
metadata:
  name: registry
spec:
  namespaceSelector:
    matchLabels: {team: shop}
  namespaces: [build, test]
  externalSecretSpec:
    secretStoreRef: {kind: ClusterSecretStore, name: vault}
    dataFrom:
      - extract: {key: registry}
