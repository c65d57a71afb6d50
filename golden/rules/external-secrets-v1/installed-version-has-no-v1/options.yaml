addon: [external-secrets=0.15.1]
