summary: Karpenter's alpha kinds were redesigned as NodePool and EC2NodeClass.
link: https://karpenter.sh/v0.32/upgrading/v1beta1-migration/
explanation: |
  A node class needs an IAM role that the old manifest does not hold, and a pool must write out the
  requirements that a Provisioner implied.
example: |
  apiVersion: karpenter.sh/v1alpha5
  kind: Provisioner
  metadata:
    name: batch
match:
  karpenter.sh/v1alpha5: [Machine, Provisioner]
  karpenter.k8s.aws/v1alpha1: [AWSNodeTemplate]
manual: Convert it with karpenter-convert of Karpenter 0.32, fill in the node role, and run kmigrate again.
