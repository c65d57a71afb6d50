addon: [flux=0.41]
