apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata: {name: latest}
spec:
  amiFamily: Windows2022  # for the builds
  role: nodes
  subnetSelectorTerms: [{id: subnet-1}]
  securityGroupSelectorTerms: [{id: sg-1}]
  metadataOptions:
    httpTokens: required
---
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata: {name: own-image}
spec:
  amiFamily: Custom
  amiSelectorTerms: [{id: ami-1}]
  role: nodes
  subnetSelectorTerms: [{id: subnet-1}]
  securityGroupSelectorTerms: [{id: sg-1}]
  metadataOptions:
    httpPutResponseHopLimit: 1
