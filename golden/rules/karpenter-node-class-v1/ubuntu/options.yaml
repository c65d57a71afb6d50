addon: [karpenter]
