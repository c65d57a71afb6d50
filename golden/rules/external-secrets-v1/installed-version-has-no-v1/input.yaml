apiVersion: external-secrets.io/v1beta1
kind: ExternalSecret
metadata:
  name: database
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: vault}
  target:
    template:
      data:
        url: "postgres://shop:{{ .password }}@db/shop"
  dataFrom:
    - extract: {key: shop/database}
---
apiVersion: external-secrets.io/v1beta1
kind: ClusterSecretStore
metadata:
  name: vault
spec:
  provider:
    vault:
      server: https://vault.example.com
