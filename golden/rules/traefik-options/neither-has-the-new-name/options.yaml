addon: [traefik=2.10]
