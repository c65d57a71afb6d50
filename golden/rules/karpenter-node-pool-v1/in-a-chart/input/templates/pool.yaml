apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: {{ .Release.Name }}
spec:
  template:
    spec:
      requirements: []
      kubelet:
        maxPods: {{ .Values.maxPods }}  # see values.yaml
      nodeClassRef:
        apiVersion: karpenter.k8s.aws/v1beta1
        kind: EC2NodeClass
        name: {{ .Release.Name }}
  disruption:
    consolidationPolicy: WhenUnderutilized
    expireAfter: {{ .Values.lifetime }}
