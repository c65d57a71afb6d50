apiVersion: v1
kind: Pod
metadata:
  name: render
  annotations:
    karpenter.sh/do-not-evict: "true"  # takes hours
spec:
  tolerations:
    - key: karpenter.sh/disruption
      operator: Equal
      value: disrupting
      effect: NoSchedule
  containers:
    - {name: render, image: "busybox:1.36"}
