apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: gadgets.gadgets.k8s.io
  annotations:
    api-approved.kubernetes.io: pending
spec:
  group: gadgets.k8s.io
  names: {kind: Gadget, plural: gadgets}
  version: v1
