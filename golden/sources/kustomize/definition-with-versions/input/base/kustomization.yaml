resources: [crd.yaml]
