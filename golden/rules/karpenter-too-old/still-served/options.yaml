addon: [karpenter=0.32]
