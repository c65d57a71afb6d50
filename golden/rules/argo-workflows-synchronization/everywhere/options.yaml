addon: [argo-workflows]
