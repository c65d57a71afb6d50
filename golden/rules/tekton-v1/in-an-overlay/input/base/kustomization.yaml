resources: [task.yaml]
