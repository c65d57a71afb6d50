apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata: {name: one}
spec:
  nodeDrainTimeout: ${DRAIN_TIMEOUT}
