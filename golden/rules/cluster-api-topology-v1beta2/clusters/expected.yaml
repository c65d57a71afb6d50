apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: by-class
spec:
  topology:
    classRef:
      name: standard  # owned by the platform team
      namespace: classes
    version: v1.33.1
    variables:
      - {name: proxy, value: ""}
    controlPlane:
      deletion:
        nodeDrainTimeoutSeconds: 300
      healthCheck:
        enabled: false
    workers:
      machineDeployments:
        - class: worker
          name: general
          deletion:
            nodeDeletionTimeoutSeconds: 0
            order: Oldest
          rollout:
            strategy:
              type: RollingUpdate
              rollingUpdate:
                maxSurge: 2
          healthCheck:
            remediation:
              triggerIf:
                unhealthyLessThanOrEqualTo: 40%
              maxInFlight: 1
            checks:
              nodeStartupTimeoutSeconds: 600
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: by-hand
spec:
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSCluster
    name: by-hand
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: bare
spec:
  paused: false
