apiVersion: example.com/v1
kind: Gadget
metadata: {name: large}
spec: {size: 100}
---
apiVersion: example.com/v2
kind: Gadget
metadata: {name: half-done}
spec:
  displayName: half-done
  images:
  - gadget:1
  legacy: true
  ports: [{name: web}, {name: web}]
---
apiVersion: example.com/v1alpha1
kind: Gizmo
metadata: {name: old}
