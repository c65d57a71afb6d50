addon: [traefik=2.9]
