addon: [karpenter=0.31]
