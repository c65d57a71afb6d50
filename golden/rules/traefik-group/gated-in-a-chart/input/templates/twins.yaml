{{- if .Capabilities.APIVersions.Has "traefik.containo.us/v1alpha1" }}
apiVersion: traefik.containo.us/v1alpha1
kind: Middleware
metadata:
  name: twin
spec:
  stripPrefix:
    prefixes: [/cart]
{{- end }}
---
{{- if .Capabilities.APIVersions.Has "traefik.io/v1alpha1" }}
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  name: twin
spec:
  stripPrefix:
    prefixes: [/cart]
{{- end }}
