apiVersion: runtime.cluster.x-k8s.io/v1alpha1
kind: ExtensionConfig
metadata: {name: patches}
spec:
  clientConfig:
    service: {name: patches, namespace: platform}
