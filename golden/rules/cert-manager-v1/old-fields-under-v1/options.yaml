addon: [cert-manager=1.5]
