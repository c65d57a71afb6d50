apiVersion: runtime.cluster.x-k8s.io/v1beta2
kind: ExtensionConfig
metadata: {name: patches}
spec:
  clientConfig:
    service: {name: patches, namespace: platform}
