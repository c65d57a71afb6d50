resources: [bucket.yaml]
