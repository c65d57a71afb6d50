addon: [cert-manager]
