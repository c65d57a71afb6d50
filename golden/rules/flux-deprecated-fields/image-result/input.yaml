apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageUpdateAutomation
metadata:
  name: through-with
spec:
  interval: 1h
  sourceRef: {kind: GitRepository, name: billing}
  git:
    commit:
      author: {email: flux@example.org}
      messageTemplate: |
        {{ with .Changed }}{{ range $file, $_ := .ImageResult.Files }}{{ $file }}{{ end }}{{ end }}
---
apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageUpdateAutomation
metadata:
  name: current
spec:
  interval: 1h
  sourceRef: {kind: GitRepository, name: billing}
  git:
    commit:
      author: {email: flux@example.org}
      messageTemplate: "{{ .Values.Updated }}: {{ range .Changed.Changes }}{{ .NewValue }}{{ end }}"
