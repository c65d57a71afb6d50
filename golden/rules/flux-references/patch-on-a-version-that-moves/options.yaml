addon: [flux=2.3]
