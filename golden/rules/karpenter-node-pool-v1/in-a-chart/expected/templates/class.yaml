apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: {{ .Release.Name }}
spec:
  amiSelectorTerms:
  - alias: al2023@latest
  role: {{ .Release.Name }}-nodes
  subnetSelectorTerms: [{id: subnet-1}]
  securityGroupSelectorTerms: [{id: sg-1}]
  kubelet:
    maxPods: {{ .Values.maxPods }}  # see values.yaml
  metadataOptions:
    httpPutResponseHopLimit: 2
