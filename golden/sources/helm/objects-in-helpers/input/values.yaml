persistent: false
