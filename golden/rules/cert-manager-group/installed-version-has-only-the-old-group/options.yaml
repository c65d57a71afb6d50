addon: [cert-manager=0.10.1]
