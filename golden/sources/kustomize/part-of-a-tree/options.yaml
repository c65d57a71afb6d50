exclude: [live]
