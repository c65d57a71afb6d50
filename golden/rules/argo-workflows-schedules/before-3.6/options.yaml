addon: [argo-workflows=3.5]
