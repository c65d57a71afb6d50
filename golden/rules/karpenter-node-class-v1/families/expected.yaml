apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: {name: latest}
spec:
  amiSelectorTerms:
  - alias: windows2022@latest  # for the builds
  role: nodes
  subnetSelectorTerms: [{id: subnet-1}]
  securityGroupSelectorTerms: [{id: sg-1}]
  metadataOptions:
    httpTokens: required
    httpPutResponseHopLimit: 2
---
apiVersion: karpenter.k8s.aws/v1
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
