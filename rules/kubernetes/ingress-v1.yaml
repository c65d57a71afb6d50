summary: Ingress moved to networking.k8s.io/v1, and its backends changed shape.
link: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#ingress-v122
explanation: |
  Each path now needs a pathType. It gets ImplementationSpecific, the old default: Prefix would
  break wildcards and regular expressions on several controllers.

  The kubernetes.io/ingress.class annotation stays, since some controllers read nothing else.
example: |
  apiVersion: networking.k8s.io/v1beta1
  kind: Ingress
  metadata:
    name: web
  spec:
    rules:
      - host: shop.example.com
        http:
          paths:
            - path: /
              backend:
                serviceName: web
                servicePort: 80
match:
  networking.k8s.io/v1beta1: [Ingress]
to: networking.k8s.io/v1
unfinished:
  - spec.backend: {exists: true}
  - spec.defaultBackend.serviceName: {exists: true}
  - spec.defaultBackend.servicePort: {exists: true}
  - spec.rules.*.http.paths.*:
      where:
        - backend.serviceName: {exists: true}
        - backend.servicePort: {exists: true}
        - {backend: {exists: true}, pathType: {exists: false}}
steps:
  # Nothing under tls has to change, so a placeholder there is no reason to stop.
  - each: spec.tls
    unless: &hidden {.: {placeholder: true}}
    steps:
      - each: "*"
        unless: *hidden
        steps:
          - each: secretName
            when: {.: {type: string, empty: false, not: {matches: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}}}
            unless:
              - *hidden
              - .: {matches: '__\w+__|<.+>|%\w+%|@\w+@|^[A-Z_]+$'}  # left for sed or a person to fill in
            refuse: v1 refuses this TLS secret name, which no Secret can have
            advice: Name the Secret in lower case, without a namespace, and run kmigrate again.
  - move: {spec.backend: spec.defaultBackend}
  - each: [spec.defaultBackend, spec.rules.*.http.paths.*.backend]
    steps:
      - when: {servicePort: {placeholder: false, matches: '^[0-9]+$'}}
        refuse: servicePort is a number in quotes, which names no port and was never valid
        advice: Remove the quotes, and run kmigrate again.
      - when: {servicePort: {placeholder: false, type: string, not: {matches: '^(?=.*[a-z])(?!.*--)[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}}}
        refuse: servicePort is neither a number nor a legal port name, so something must fill it in
        advice: &by-hand Write it as service.port.number or service.port.name, by what it stands for; `kmigrate explain ingress-v1` shows the rest.
      - move: {serviceName: service.name}
      - move: {servicePort: service.port.number}
        when: {servicePort: {type: number}}
      - move: {servicePort: service.port.name}
      - when: {service.port: {placeholder: false, type: mapping, min_size: 1}}
        unless: {service.port.*: {exists: true}}
        refuse: servicePort has no value, so something must fill it in
        advice: *by-hand
  - each: spec.rules.*.http.paths.*
    default: {pathType: ImplementationSpecific}
    before: backend
    note: pathType is now required. ImplementationSpecific was the default, so routing is the same.
