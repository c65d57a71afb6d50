apiVersion: apps/v1beta1
kind: ControllerRevision
metadata:
  name: store-5d8c7
revision: 2
data:
  spec: {}
