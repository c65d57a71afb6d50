{{- if .Capabilities.APIVersions.Has "traefik.io/v1alpha1/Middleware" }}
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  name: strip
spec:
  stripPrefix:
    prefixes: [/cart]
{{- end }}
