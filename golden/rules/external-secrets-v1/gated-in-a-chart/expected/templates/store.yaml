{{- if .Capabilities.APIVersions.Has "external-secrets.io/v1" }}
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: cart
spec:
  secretStoreRef:
    name: main
  data:
    - secretKey: token
      remoteRef: {key: cart}
{{- end }}
