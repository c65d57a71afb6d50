apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: batch
spec:
  template:
    spec:
      requirements: []
      # The subnets are small.
      kubelet:
        maxPods: 30  # measured
        systemReserved: {cpu: "100m"}
      nodeClassRef:
        apiVersion: karpenter.k8s.aws/v1beta1
        kind: EC2NodeClass
        name: batch
  disruption:
    consolidationPolicy: WhenUnderutilized
    expireAfter: 168h  # a week
