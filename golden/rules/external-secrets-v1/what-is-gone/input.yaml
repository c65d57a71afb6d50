apiVersion: external-secrets.io/v1beta1
kind: ClusterExternalSecret
metadata:
  name: registry
spec:
  externalSecretSpec:
    secretStoreRef: {kind: ClusterSecretStore, name: vault}
    target:
      template:
        engineVersion: v1
---
apiVersion: external-secrets.io/v1beta1
kind: SecretStore
metadata:
  name: fake
spec:
  provider:
    fake:
      data:
        - key: shop/database
          valueMap: {user: shop}
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  name: inventory
spec:
  provider:
    device42:
      host: inventory.example.com
