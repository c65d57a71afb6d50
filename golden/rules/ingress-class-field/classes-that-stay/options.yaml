enable: [ingress-class-field]
