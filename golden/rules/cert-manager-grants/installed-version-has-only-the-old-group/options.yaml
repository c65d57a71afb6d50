addon: [cert-manager=0.10]
