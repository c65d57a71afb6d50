{{- if .Capabilities.APIVersions.Has "traefik.containo.us/v1alpha1/Middleware" }}
apiVersion: traefik.containo.us/v1alpha1
kind: Middleware
metadata:
  name: strip
spec:
  stripPrefix:
    prefixes: [/cart]
{{- end }}
