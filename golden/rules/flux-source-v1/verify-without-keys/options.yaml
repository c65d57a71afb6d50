addon: [flux]
