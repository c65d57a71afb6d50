apiVersion: notification.toolkit.fluxcd.io/v1
kind: Receiver
metadata:
  name: push
spec:
  type: github
  secretRef: {name: webhook-token}
  resources:
    - apiVersion: source.toolkit.fluxcd.io/v1
      kind: GitRepository
      name: shop
