resources: [ingress.yaml]
nameSuffix: -old
