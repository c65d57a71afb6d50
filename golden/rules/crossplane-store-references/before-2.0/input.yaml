apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: default-store}
spec:
  publishConnectionDetailsWithStoreConfigRef: {name: default}
