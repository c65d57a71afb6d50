apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: batch
spec:
  template:
    spec:
      requirements: []
      kubelet:
        maxPods: 30  # measured
      nodeClassRef:
        kind: EC2NodeClass
        name: batch
  disruption:
    consolidationPolicy: WhenEmpty
    consolidateAfter: 1m
    expireAfter: 168h
