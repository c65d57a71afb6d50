resources: [sync.yaml]
