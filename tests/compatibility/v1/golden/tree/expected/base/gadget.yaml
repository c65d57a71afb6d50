apiVersion: example.com/v2
kind: Gadget
metadata:
  name: one
spec:
  displayName: one
  images:
  - gadget:1
  retries: 3
