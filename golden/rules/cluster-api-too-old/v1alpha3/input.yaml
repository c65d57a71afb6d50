apiVersion: cluster.x-k8s.io/v1alpha3
kind: Cluster
metadata: {name: edge}
