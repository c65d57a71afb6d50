addon: [external-secrets]
enable: [external-secrets-namespaces]
