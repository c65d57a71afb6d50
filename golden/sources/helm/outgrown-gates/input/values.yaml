alpha: false
