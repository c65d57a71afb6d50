enable: [storage-class-field]
