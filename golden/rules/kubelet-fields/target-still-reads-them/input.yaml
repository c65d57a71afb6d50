apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
failCgroupV1: true
iptablesDropBit: 15
iptablesMasqueradeBit: 14
maxPods: 110
runOnce: false
streamingConnectionIdleTimeout: 4h0m0s
