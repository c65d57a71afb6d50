apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: general
spec:
  amiFamily: AL2023
  role: node
  subnetSelectorTerms: [{tags: {cluster: prod}}]
  securityGroupSelectorTerms: [{tags: {cluster: prod}}]
