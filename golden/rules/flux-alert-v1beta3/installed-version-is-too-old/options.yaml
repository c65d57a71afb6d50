addon: [flux=2.1]
