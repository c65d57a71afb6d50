apiVersion: kubescheduler.config.k8s.io/v1beta2
kind: KubeSchedulerConfiguration
healthzBindAddress: 0.0.0.0:0
profiles:
  - pluginConfig:
      - name: InterPodAffinity
        args:
          apiVersion: kubescheduler.config.k8s.io/v1beta2
          kind: InterPodAffinityArgs
          hardPodAffinityWeight: 5
