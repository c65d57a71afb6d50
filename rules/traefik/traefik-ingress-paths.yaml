summary: An Ingress path has a pattern of Traefik 2, which Traefik 3 takes as plain text.
link: https://doc.traefik.io/traefik/migrate/v2-to-v3-details/#kubernetes-ingress-path-matching
explanation: |
  Traefik makes a rule of each path, so {name} and {name:pattern} worked there too. Now the path
  matches only those very characters, and its requests get a 404. An Ingress of another class is
  left alone, and so is one that asks for the old syntax or for PathRegexp.
example: |
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: shop
  spec:
    ingressClassName: traefik
    rules:
      - http:
          paths:
            - path: /orders/{id:[0-9]+}
              pathType: ImplementationSpecific
              backend:
                service: {name: orders, port: {number: 80}}
match:
  extensions/v1beta1: [Ingress]
  networking.k8s.io/*: [Ingress]
since: v3
breaks_in: v3
steps:
  - when:
      - spec.ingressClassName: {written: traefik}
      - metadata.annotations."kubernetes.io/ingress.class": {written: traefik}
      - metadata.annotations."traefik.ingress.kubernetes.io/*": {exists: true}
      - spec.ingressClassName: {not: {written: '^[\w.-]+$'}}
        metadata.annotations."kubernetes.io/ingress.class": {not: {written: '^[\w.-]+$'}}
    unless:
      - metadata.annotations."traefik.ingress.kubernetes.io/router.rulesyntax": {written: ^v2$}
      - metadata.annotations."traefik.ingress.kubernetes.io/router.pathmatcher": {written: ^PathRegexp$}
    steps:
      - each: spec.rules.*.http.paths.*.path
        when: {.: {written: '(?<![{$\\])(?<!\\[pPx])\{[A-Za-z_][\w-]*[:}]'}}
        manual: Traefik 3 no longer reads {name:pattern} in a path, so its requests get a 404
        advice: >-
          List the paths that it stands for. Or write the paths as Go regular expressions, with
          pathType ImplementationSpecific and the annotation
          traefik.ingress.kubernetes.io/router.pathmatcher: PathRegexp.
