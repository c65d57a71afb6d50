{{ tpl (.Files.Get "manifests/ingress.txt") $ }}
