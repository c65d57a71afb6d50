addon: [cert-manager=0.11]
