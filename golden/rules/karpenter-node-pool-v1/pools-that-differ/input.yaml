apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata: {name: small}
spec:
  template:
    spec:
      kubelet: {maxPods: 30}
      nodeClassRef: {name: shared}
---
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata: {name: plain}
spec:
  template:
    spec:
      nodeClassRef: {name: shared}
---
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata: {name: shared}
spec: {amiFamily: AL2}
