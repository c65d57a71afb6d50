addon: [kyverno, traefik]
