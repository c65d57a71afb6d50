apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: gadgets.gadgets.k8s.io
spec:
  group: gadgets.k8s.io
  names:
    kind: Gadget
    plural: gadgets
  scope: Namespaced
  version: v1
---
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: gadgets.gadgets.x-k8s.io
spec:
  group: gadgets.x-k8s.io
  names:
    kind: Gadget
    plural: gadgets
  scope: Namespaced
  version: v1
