apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: batch
spec:
  amiSelectorTerms:
  - alias: al2@latest
  role: nodes
  subnetSelectorTerms: [{id: subnet-1}]
  securityGroupSelectorTerms: [{id: sg-1}]
  kubelet:
    maxPods: 30  # measured
  metadataOptions:
    httpPutResponseHopLimit: 2
