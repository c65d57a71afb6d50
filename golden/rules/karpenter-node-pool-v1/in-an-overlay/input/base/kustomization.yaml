resources: [pool.yaml, class.yaml]
