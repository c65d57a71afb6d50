apiVersion: cluster.x-k8s.io/v1alpha4
kind: Cluster
metadata: {name: edge}
