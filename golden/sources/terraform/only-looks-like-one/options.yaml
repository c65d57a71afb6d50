embedded: [terraform]
