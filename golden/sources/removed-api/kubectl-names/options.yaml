embedded: [shell]
