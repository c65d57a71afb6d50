apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: by-class
spec:
  controlPlaneEndpoint: {host: "", port: 0}
  topology:
    class: standard  # owned by the platform team
    classNamespace: classes
    version: v1.33.1
    variables:
      - {name: proxy, value: ""}
    controlPlane:
      metadata: {}
      nodeDrainTimeout: 5m
      machineHealthCheck:
        enable: false
    workers:
      machineDeployments:
        - class: worker
          name: general
          nodeDeletionTimeout: 0s
          strategy:
            rollingUpdate:
              maxSurge: 2
              deletePolicy: Oldest
            remediation:
              maxInFlight: 1
          machineHealthCheck:
            maxUnhealthy: 40%
            nodeStartupTimeout: 10m
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: by-hand
spec:
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: by-hand
    namespace: default
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: bare
