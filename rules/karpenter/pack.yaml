title: Karpenter
addon: true
newest: "1.14"
milestones:
  do-not-disrupt: "0.32"
  no-alpha-annotations: "1.0"
  disrupted-taint: "1.0"
apis:
  karpenter.sh/v1alpha5: {kinds: [Machine, Provisioner], removed: "0.33"}
  karpenter.sh/v1beta1: {kinds: [NodeClaim, NodePool], since: "0.32", removed: "1.1"}
  karpenter.sh/v1: {kinds: [NodeClaim, NodePool], since: "1.0"}
  karpenter.k8s.aws/v1alpha1: {kinds: [AWSNodeTemplate], removed: "0.33"}
  karpenter.k8s.aws/v1beta1: {kinds: [EC2NodeClass], since: "0.32", removed: "1.1"}
  karpenter.k8s.aws/v1: {kinds: [EC2NodeClass], since: "1.0"}
