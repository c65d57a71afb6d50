apiVersion: external-secrets.io/v1alpha1
kind: ExternalSecret
metadata:
  name: database
spec:
  secretStoreRef: {name: cluster}
  target:
    template:
      type: kubernetes.io/basic-auth
  dataFrom:
    - key: shop/database  # all of its fields
      version: "2"
      property: login
      conversionStrategy: Unicode
    - {key: shop/cache}
---
apiVersion: external-secrets.io/v1alpha1
kind: SecretStore
metadata:
  name: cluster
spec:
  provider:
    kubernetes:
      remoteNamespace: secrets
      auth:
        serviceAccount:
          serviceAccount:
            name: reader
            audiences: [api]
