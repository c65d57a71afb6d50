addon: [crossplane=1.14]
