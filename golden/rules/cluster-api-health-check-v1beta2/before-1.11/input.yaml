apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata: {name: workers}
spec: {clusterName: edge, selector: {}, maxUnhealthy: 1}
