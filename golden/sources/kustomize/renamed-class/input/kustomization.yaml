namePrefix: books-
resources: [class.yaml]
