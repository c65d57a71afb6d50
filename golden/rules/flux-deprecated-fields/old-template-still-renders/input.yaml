apiVersion: image.toolkit.fluxcd.io/v1beta2
kind: ImageUpdateAutomation
metadata:
  name: shop
spec:
  interval: 30m
  sourceRef: {kind: GitRepository, name: shop}
  git:
    commit:
      author: {email: flux@example.com}
      messageTemplate: "{{ range .Updated.Images }}{{ println . }}{{ end }}"
