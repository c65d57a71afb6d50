apiVersion: v1
kind: Pod
metadata:
  name: render
  annotations:
    karpenter.sh/do-not-disrupt: "true"  # takes hours
spec:
  tolerations:
    - key: karpenter.sh/disrupted
      operator: Exists
      effect: NoSchedule
  containers:
    - {name: render, image: "busybox:1.36"}
