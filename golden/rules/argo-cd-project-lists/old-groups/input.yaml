apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: billing
spec:
  namespaceResourceWhitelist:
    # what the team deploys
    - group: extensions
      kind: DaemonSet
    - group: traefik.containo.us
      kind: '*'
  namespaceResourceBlacklist:
    - {group: "extensions", kind: "NetworkPolicy"}  # the platform's own
  orphanedResources:
    ignore:
      - {group: extensions, kind: Ingress, name: status-page}
      - {group: networking.k8s.io, kind: Ingress, name: another}
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: whole-group
spec:
  namespaceResourceWhitelist:
    - {group: extensions, kind: "*"}
    - {group: apps, kind: "*"}
