apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: database
spec:
  secretStoreRef: {name: cluster}
  target:
    template:
      type: kubernetes.io/basic-auth
  dataFrom:
    - extract:
        key: shop/database  # all of its fields
        version: "2"
        property: login
        conversionStrategy: Unicode
    - extract: {key: shop/cache}
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  name: cluster
spec:
  provider:
    kubernetes:
      remoteNamespace: secrets
      auth:
        serviceAccount:
          name: reader
          audiences: [api]
