embedded: [terraform]
safe-only: true
