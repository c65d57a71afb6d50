summary: The kubelet's configuration has fields that no longer have an effect.
link: https://kubernetes.io/docs/reference/config-api/kubelet-config.v1beta1/
explanation: |
  Each field goes once the target ignores it. Values that the target refuses or reads differently
  are reported. The rule component-options checks the feature gates.

  The apiVersion stays: kubelet.config.k8s.io/v1 has no KubeletConfiguration.
example: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  kind: KubeletConfiguration
  cgroupDriver: systemd
  failCgroupV1: true
  iptablesDropBit: 15
  iptablesMasqueradeBit: 14
match:
  kubelet.config.k8s.io/v1beta1: [KubeletConfiguration]
steps:
  - since: no-kubelet-iptables-bits
    remove: [iptablesDropBit, iptablesMasqueradeBit]
  - when: {memorySwap.swapBehavior: {placeholder: false, in: [UnlimitedSwap]}}
    breaks_in: no-unlimited-swap
    manual: kubelet 1.30 does not start with UnlimitedSwap
    advice: Choose LimitedSwap or NoSwap.
  - since: no-unlimited-swap
    steps:
      - when:
          failSwapOn: {placeholder: false, in: [false]}
          memorySwap.swapBehavior: {placeholder: false, empty: true}
        hint: an empty memorySwap.swapBehavior now means NoSwap, where it meant LimitedSwap
        advice: Set it to LimitedSwap if pods should use swap.
  - since: no-run-once
    steps:
      - when: {runOnce: {placeholder: false, in: [false]}}
        remove: runOnce
      - when: {runOnce: {exists: true}}
        breaks_in: no-run-once
        manual: the kubelet no longer has a run-once mode, and refuses to start with it
        advice: Remove runOnce, and run the pods as static pods or as a Job.
  - since: no-streaming-timeout
    remove: streamingConnectionIdleTimeout
  - since: cgroup-v1-fails
    when: {failCgroupV1: {exists: false}}
    hint: the kubelet now refuses to start on a host with cgroup v1
    advice: Move such hosts to cgroup v2, or set failCgroupV1 to false.
  - since: event-rate-unlimited
    when: {eventRecordQPS: {placeholder: false, in: [0]}}
    hint: an eventRecordQPS of 0 now really means no limit
    advice: Remove the field to get the default of 50.
