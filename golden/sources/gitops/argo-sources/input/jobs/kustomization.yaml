resources: [close.yaml]
