addon: [crossplane]
