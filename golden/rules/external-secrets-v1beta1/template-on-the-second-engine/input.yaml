apiVersion: external-secrets.io/v1alpha1
kind: ExternalSecret
metadata:
  name: database
spec:
  secretStoreRef: {name: vault}
  target:
    template:
      engineVersion: v2
      data:
        url: "postgres://shop:{{ .password }}@db/shop"
  data:
    - secretKey: password
      remoteRef: {key: shop/database}
