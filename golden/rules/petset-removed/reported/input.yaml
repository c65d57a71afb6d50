apiVersion: apps/v1alpha1
kind: PetSet
metadata:
  name: store
spec:
  serviceName: store
