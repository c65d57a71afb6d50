# For the log collector.
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: 10-node.agents
spec:
  hostNetwork: true
  hostPorts: [{min: 9100, max: 9100}]
  volumes: [hostPath, projected]
  allowedHostPaths:
    - {pathPrefix: /var/log, readOnly: true} # it only reads
    - {pathPrefix: /run/agent}
  runAsUser: {rule: RunAsAny}
  seLinux: {rule: RunAsAny}
  fsGroup: {rule: RunAsAny}
  supplementalGroups: {rule: RunAsAny}
