apiVersion: v1
kind: ConfigMap
metadata:
  name: watcher
data:
  watch.yaml: |
    watch:
      - group: apps
        version: v1
        kind: Deployment
      - kind: Ingress
        version: v1beta1
        group: extensions
  watch.json: '[{"group": "policy", "version": "v1beta1", "kind": "PodDisruptionBudget"}]'
