addon: [prometheus-operator]
