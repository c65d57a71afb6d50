summary: A Node has a field that nothing reads any more.
link: https://kubernetes.io/docs/reference/kubernetes-api/cluster-resources/node-v1/#NodeSpec
example: |
  apiVersion: v1
  kind: Node
  metadata:
    name: worker-1
  spec:
    configSource:
      configMap:
        name: kubelet
        namespace: kube-system
        kubeletConfigKey: config
match:
  v1: [Node]
steps:
  - when: {spec.configSource: {exists: true}}
    breaks_in: no-dynamic-kubelet-config
    manual: the kubelet does not read spec.configSource from Kubernetes 1.24
    advice: Put the configuration in the file that the kubelet's --config names.
  - when: {spec.externalID: {exists: true}}
    hint: spec.externalID is deprecated, and nothing reads it
    advice: Remove it.
