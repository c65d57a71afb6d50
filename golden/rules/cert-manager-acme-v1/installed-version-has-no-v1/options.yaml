addon: [cert-manager=0.15]
