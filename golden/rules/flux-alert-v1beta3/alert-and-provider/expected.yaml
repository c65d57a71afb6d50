apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata:
  name: chat
spec:
  type: slack
  secretRef: {name: chat-address}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata:
  name: failures
spec:
  providerRef: {name: chat}
  eventSources:
    - {kind: Kustomization, name: "*"}
