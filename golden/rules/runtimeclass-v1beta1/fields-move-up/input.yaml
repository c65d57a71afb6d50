apiVersion: node.k8s.io/v1alpha1
kind: RuntimeClass
metadata:
  name: gvisor
spec:
  runtimeHandler: runsc
  overhead:
    podFixed:
      memory: 120Mi
  scheduling:
    nodeSelector:
      sandbox: gvisor
