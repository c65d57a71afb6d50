apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
leaderElection:
  leaderElect: true
  resourceLock: endpointsleases
profiles:
  - plugins:
      filter:
        enabled:
          - name: EBSLimits
          - name: NodeVolumeLimits
          - name: GCEPDLimits
---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
leaderElection:
  leaderElect: false
  resourceLock: configmaps
