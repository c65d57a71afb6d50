addon: [traefik]
