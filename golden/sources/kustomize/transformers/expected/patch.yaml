apiVersion: builtin
kind: PatchTransformer
metadata:
  name: archive
target: {version: v1, kind: Ingress, name: archive}
patch: '[{"op": "replace", "path": "/spec/rules/0/http/paths/0/backend/service/name", "value": "cold"}]'
