persistent: true
