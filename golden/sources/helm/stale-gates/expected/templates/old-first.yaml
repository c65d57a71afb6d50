{{- $beta := .Capabilities.APIVersions.Has "apps/v1beta2" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: old-first
spec:
  {{- if $beta }}
  selector:
    matchLabels:
      app: web
  {{- end }}
  {{- if not $beta }}
  selector:
    matchLabels:
      app: web
  {{- end }}
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:1
