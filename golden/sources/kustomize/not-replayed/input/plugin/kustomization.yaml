resources: [objects.yaml]
transformers: [routing.yaml]
