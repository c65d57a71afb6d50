apiVersion: external-secrets.io/v1alpha1
kind: ExternalSecret
metadata:
  name: database
spec:
  secretStoreRef: {name: vault}
  target:
    template:
      data:
        url: "postgres://shop:{{ .password | toString }}@db/shop"
  data:
    - secretKey: password
      remoteRef: {key: shop/database}
---
apiVersion: external-secrets.io/v1alpha1
kind: ExternalSecret
metadata:
  name: settings
spec:
  secretStoreRef: {name: vault}
  target:
    template:
      data:
        settings.ini: |
          [database]
          password = {{ .password | toString }}
  data:
    - secretKey: password
      remoteRef: {key: shop/database}
