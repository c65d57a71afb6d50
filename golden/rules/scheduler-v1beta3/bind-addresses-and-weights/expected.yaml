apiVersion: kubescheduler.config.k8s.io/v1beta3
kind: KubeSchedulerConfiguration
profiles:
  - pluginConfig:
      - name: InterPodAffinity
        args:
          apiVersion: kubescheduler.config.k8s.io/v1beta3
          kind: InterPodAffinityArgs
          hardPodAffinityWeight: 5
