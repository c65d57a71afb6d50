addon: [flux=2.6]
