apiVersion: builtin
kind: PatchTransformer
metadata:
  name: archive
target: {version: v1beta1, kind: Ingress, name: archive}
patch: '[{"op": "replace", "path": "/spec/rules/0/http/paths/0/backend/serviceName", "value": "cold"}]'
