addon: [external-secrets]
