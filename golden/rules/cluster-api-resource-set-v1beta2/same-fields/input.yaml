apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSet
metadata: {name: network}
spec:
  clusterSelector: {matchLabels: {network: calico}}
  resources: [{kind: ConfigMap, name: calico}]
