apiVersion: kubescheduler.config.k8s.io/v1beta1
kind: KubeSchedulerConfiguration
metricsBindAddress: 0.0.0.0:10251
profiles:
  - schedulerName: packer
    plugins:
      score:
        disabled:
          - name: NodeResourcesLeastAllocated
          - name: NodePreferAvoidPods
        enabled:
          - name: NodeResourcesMostAllocated
            weight: 5
  - schedulerName: shaped
    plugins:
      score:
        disabled:
          - name: "*"
        enabled:
          - name: RequestedToCapacityRatio
    pluginConfig:
      - name: RequestedToCapacityRatio
        args:
          apiVersion: kubescheduler.config.k8s.io/v1beta1
          kind: RequestedToCapacityRatioArgs
          shape:
            - {utilization: 0, score: 0}
            - {utilization: 100, score: 10}
          resources:
            - {name: cpu, weight: 3}
  - schedulerName: spreader
    pluginConfig:
      - name: NodeResourcesLeastAllocated
        args:
          resources:
            - {name: memory, weight: 2}
