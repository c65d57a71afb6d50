apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
runOnce: true
memorySwap:
  swapBehavior: UnlimitedSwap
---
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
eventRecordQPS: 0
failSwapOn: false
