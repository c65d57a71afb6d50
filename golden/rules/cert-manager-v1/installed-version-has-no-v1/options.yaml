addon: [cert-manager=0.16]
