"""The rules of Traefik's routers, from the syntax of Traefik 2 to that of 3."""
