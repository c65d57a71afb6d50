addon: [flux=2.2]
