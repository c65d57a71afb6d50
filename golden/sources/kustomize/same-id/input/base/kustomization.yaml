resources: [ingresses.yaml]
