resources: [connect.yaml]
