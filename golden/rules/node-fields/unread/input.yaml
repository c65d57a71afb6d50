apiVersion: v1
kind: Node
metadata:
  name: worker-1
spec:
  externalID: i-0123
  configSource:
    configMap: {name: kubelet, namespace: kube-system, kubeletConfigKey: config}
