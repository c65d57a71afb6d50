apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata: {name: never}
spec:
  template:
    metadata:
      annotations:
        karpenter.sh/do-not-consolidate: "true"
    spec:
      requirements: []
      nodeClassRef: {kind: EC2NodeClass, name: batch}
  disruption:
    expireAfter: Never
---
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata: {name: bare}
spec:
  template:
    spec:
      requirements: []
      nodeClassRef:
        name: batch
  disruption:
    consolidationPolicy: WhenUnderutilized
    consolidateAfter: Never
