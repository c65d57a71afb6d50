apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: batch
spec:
  amiSelectorTerms:
  - alias: bottlerocket@latest
  role: nodes
  subnetSelectorTerms: [{id: subnet-1}]
  securityGroupSelectorTerms: [{id: sg-1}]
  # The subnets are small.
  kubelet:
    maxPods: 30  # measured
    systemReserved: {cpu: "100m"}
  metadataOptions:
    httpPutResponseHopLimit: 2
